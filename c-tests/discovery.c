/* Finding and advertising, on loopback. */

#include "discovery.h"

#include <pthread.h>

#define FULL_FIELD "0123456789abcdefghijklmnopqrstuv"

/* Services both handles until the finder has an event of this kind, and fails on any other
 * event. */
static snisnet_discovery_event expect(snisnet_discovery *host, snisnet_discovery *finder,
                                      uint32_t kind)
{
    snisnet_discovery_event event = {.struct_size = sizeof event};
    UNTIL (event.kind == kind) {
        if (snisnet_discovery_next_event(finder, &event) == SNISNET_OK) {
            CHECK(event.kind == kind || event.kind == SNISNET_DISCOVERY_SETTLED);
            continue;
        }
        if (host)
            OK(snisnet_discovery_service(host, 0));
        OK(snisnet_discovery_service(finder, 5));
    }
    return event;
}

static void a_service_is_found_renamed_and_lost(void)
{
    snisnet_discovery_config config = private_lan();
    snisnet_discovery *host, *finder;
    uint32_t service, search;
    OK(snisnet_discovery_new(&config, &host));
    OK(snisnet_discovery_new(&config, &finder));
    OK(snisnet_discovery_advertise(host, FULL_FIELD, "Bridge", 2914, 0, &service));
    OK(snisnet_discovery_find(finder, FULL_FIELD, 0, 0, &search));

    snisnet_discovery_event found = expect(host, finder, SNISNET_DISCOVERY_FOUND);
    CHECK(found.search == search && strcmp(found.service_type, FULL_FIELD) == 0);
    CHECK(strcmp(found.name, "Bridge") == 0 && strcmp(found.address.host, "127.0.0.1") == 0);
    CHECK(found.address.ip_version == 4 && found.address.port == 2914);

    OK(snisnet_discovery_rename(host, service, FULL_FIELD));
    snisnet_discovery_event event = expect(host, finder, SNISNET_DISCOVERY_RENAMED);
    CHECK(event.instance == found.instance && strcmp(event.name, FULL_FIELD) == 0);

    size_t count = 0;
    while (snisnet_discovery_known(finder, search, count, &event) == SNISNET_OK)
        count++;
    CHECK(count == 1 && event.kind == SNISNET_DISCOVERY_FOUND && !strcmp(event.name, FULL_FIELD));

    OK(snisnet_discovery_stop(host, service));
    CHECK(expect(NULL, finder, SNISNET_DISCOVERY_LOST).instance == found.instance);
    CHECK(snisnet_discovery_known(finder, search, 0, &event) == SNISNET_AGAIN);
    snisnet_discovery_free(host);
    snisnet_discovery_free(finder);
}

static void ports_are_read_in_the_order_asked_for(void)
{
    static const struct {
        uint32_t expected_port, flags, port;
    } cases[] = {{0, 0, 33296}, {0, SNISNET_DISCOVERY_LITTLE_ENDIAN, 4226}, {4226, 0, 4226}};
    snisnet_discovery_config config = private_lan();
    snisnet_discovery *lan;
    OK(snisnet_discovery_new(&config, &lan));
    OK(snisnet_discovery_advertise(lan, "T", "", 4226, SNISNET_DISCOVERY_LITTLE_ENDIAN, NULL));
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        uint32_t search;
        OK(snisnet_discovery_find(lan, "T", cases[i].expected_port, cases[i].flags, &search));
        CHECK(expect(NULL, lan, SNISNET_DISCOVERY_FOUND).address.port == cases[i].port);
        OK(snisnet_discovery_stop(lan, search));
    }
    snisnet_discovery_free(lan);
}

static void added_hosts_are_asked_or_hinted(void)
{
    snisnet_discovery_config config = private_lan();
    snisnet_discovery *lan;
    uint32_t service, search, port;
    int peer = udp_socket(&port);
    char packet[81];
    OK(snisnet_discovery_new(&config, &lan));
    OK(snisnet_discovery_advertise(lan, "T", "N", 1, 0, &service));
    OK(snisnet_discovery_find(lan, "U", 0, 0, &search));

    OK(snisnet_discovery_add_host(lan, service, "127.0.0.1", port));
    CHECK(recv(peer, packet, sizeof packet, 0) == 80 && memcmp(packet + 8, "have", 4) == 0);
    OK(snisnet_discovery_remove_host(lan, service, "127.0.0.1", port));
    while (recv(peer, packet, sizeof packet, MSG_DONTWAIT) > 0)
        continue;
    OK(snisnet_discovery_add_host(lan, search, "127.0.0.1", port));
    CHECK(recv(peer, packet, sizeof packet, 0) == 80 && memcmp(packet + 8, "find", 4) == 0);

    FAILS(snisnet_discovery_remove_host(lan, service, "127.0.0.1", port), SNISNET_ERR_NOT_FOUND,
          "not added");
    FAILS(snisnet_discovery_add_host(lan, search, "::1", 0), SNISNET_ERR_INVALID_ARGUMENT, "IPv4");
    FAILS(snisnet_discovery_add_host(lan, search, "127.255.255.255", 0),
          SNISNET_ERR_INVALID_ARGUMENT, "one host");
    FAILS(snisnet_discovery_add_host(lan, search, NULL, 0), SNISNET_ERR_INVALID_ARGUMENT, "host");
    snisnet_discovery_free(lan);
    close(peer);
}

static void remember_warning(void *last_line, uint32_t level, const char *line)
{
    if (level == SNISNET_LOG_WARNING)
        snprintf(last_line, 256, "%s", line);
}

static void a_taken_port_is_reported_and_retried(void)
{
    snisnet_discovery_config config = private_lan();
    config.interface_poll_ms = 20;
    int holder = bound_socket(SOCK_DGRAM, &config.port);
    CHECK(holder >= 0);
    snisnet_discovery *lan;
    char warning[256] = "";
    uint32_t problems;
    OK(snisnet_discovery_new(&config, &lan));
    OK(snisnet_discovery_set_log(lan, remember_warning, warning));
    OK(snisnet_discovery_service(lan, 0));
    CHECK(strstr(warning, "cannot open UDP port"));
    OK(snisnet_discovery_problems(lan, &problems));
    CHECK(problems == SNISNET_PROBLEM_PORT_TAKEN);
    CHECK(expect(NULL, lan, SNISNET_DISCOVERY_PROBLEMS).problems == problems);
    close(holder);
    CHECK(expect(NULL, lan, SNISNET_DISCOVERY_PROBLEMS).problems == 0);
    snisnet_discovery_free(lan);
}

static void *wake(void *lan)
{
    OK(snisnet_discovery_wake(lan));
    return NULL;
}

static void it_fits_into_the_callers_loop(void)
{
    snisnet_discovery_config config = private_lan();
    snisnet_discovery *host, *finder;
    OK(snisnet_discovery_new(&config, &finder));
    OK(snisnet_discovery_new(&config, &host));
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, wake, finder) == 0);
    OK(snisnet_discovery_service(finder, -1));
    CHECK(pthread_join(thread, NULL) == 0);

    uint32_t search;
    OK(snisnet_discovery_find(finder, "T", 0, 0, &search));
    CHECK(expect(NULL, finder, SNISNET_DISCOVERY_SETTLED).search == search);
    int32_t timeout_ms = snisnet_discovery_timeout_ms(finder);
    CHECK(timeout_ms >= 0 && timeout_ms <= (int32_t)config.interface_poll_ms);
    OK(snisnet_discovery_advertise(host, "T", "N", 1, 0, NULL));
    CHECK(await_descriptor(snisnet_discovery_fd(finder), 60000));
    expect(NULL, finder, SNISNET_DISCOVERY_FOUND);
    snisnet_discovery_free(host);
    expect(NULL, finder, SNISNET_DISCOVERY_LOST);
    snisnet_discovery_free(finder);
}

#define INVALID(call, words) FAILS(call, SNISNET_ERR_INVALID_ARGUMENT, words)

static void bad_settings_are_named(void)
{
    const snisnet_discovery_config good = private_lan();
    snisnet_discovery_config config = good;
    snisnet_discovery *lan = NULL;
    INVALID(snisnet_discovery_config_init(NULL, sizeof config), "config is NULL");
    INVALID(snisnet_discovery_new(NULL, &lan), "config is NULL");
    INVALID(snisnet_discovery_new(&config, NULL), "discovery is NULL");
    config.interfaces = "lo";
    INVALID(snisnet_discovery_new(&config, &lan), "not both");
    config.loopback_only = 0;
    config.interfaces = "lo,,";
    INVALID(snisnet_discovery_new(&config, &lan), "is empty");
    config = good;
    config.port = 65536;
    INVALID(snisnet_discovery_new(&config, &lan), "65536");
    config = good;
    config.expiry_ms = 0;
    INVALID(snisnet_discovery_new(&config, &lan), "expiry");
    config = good;
    config.max_known = 0;
    INVALID(snisnet_discovery_new(&config, &lan), "max_known");
    CHECK(lan == NULL);
}

static void bad_calls_are_named(void)
{
    snisnet_discovery_config config = private_lan();
    snisnet_discovery *lan;
    snisnet_discovery_event event = {.struct_size = sizeof event}, unsized = {0};
    uint32_t service, search, untouched = 99;
    OK(snisnet_discovery_new(&config, &lan));
    OK(snisnet_discovery_advertise(lan, "T", "N", 1, 0, &service));
    OK(snisnet_discovery_find(lan, "T", 0, 0, &search));

    INVALID(snisnet_discovery_advertise(lan, "T", FULL_FIELD "!", 2, 0, &untouched), "33 bytes");
    INVALID(snisnet_discovery_advertise(lan, "", "N", 2, 0, &untouched), "type is empty");
    INVALID(snisnet_discovery_advertise(lan, "T", NULL, 2, 0, &untouched), "name is NULL");
    INVALID(snisnet_discovery_advertise(lan, "T", "N", 0, 0, &untouched), "port is 0");
    INVALID(snisnet_discovery_advertise(lan, "T", "N", 2, 2, &untouched), "flags");
    FAILS(snisnet_discovery_advertise(lan, "T", "M", 1, 0, &untouched), SNISNET_ERR_STATE, "already");
    INVALID(snisnet_discovery_find(lan, NULL, 0, 0, &untouched), "service_type is NULL");
    INVALID(snisnet_discovery_find(lan, "T", 70000, 0, &untouched), "expected_port");
    CHECK(untouched == 99);
    INVALID(snisnet_discovery_rename(lan, search, "N"), "is a search");
    INVALID(snisnet_discovery_known(lan, service, 0, &event), "is a service");
    INVALID(snisnet_discovery_next_event(lan, &unsized), "struct_size");
    INVALID(snisnet_discovery_problems(lan, NULL), "problems is NULL");
    OK(snisnet_discovery_stop(lan, search));
    FAILS(snisnet_discovery_stop(lan, search), SNISNET_ERR_NOT_FOUND, "no service or search");
    snisnet_discovery_free(lan);

    INVALID(snisnet_discovery_service(NULL, 0), "discovery is NULL");
    INVALID(snisnet_discovery_next_event(NULL, &event), "discovery is NULL");
    INVALID(snisnet_discovery_fd(NULL), "discovery is NULL");
    INVALID(snisnet_discovery_wake(NULL), "discovery is NULL");
    INVALID(snisnet_discovery_set_log(NULL, NULL, NULL), "discovery is NULL");
    CHECK(snisnet_discovery_timeout_ms(NULL) == 0);
    snisnet_discovery_free(NULL);
}

int main(void)
{
    a_service_is_found_renamed_and_lost();
    ports_are_read_in_the_order_asked_for();
    added_hosts_are_asked_or_hinted();
    a_taken_port_is_reported_and_retried();
    it_fits_into_the_callers_loop();
    bad_settings_are_named();
    bad_calls_are_named();
    return 0;
}
