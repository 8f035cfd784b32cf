/* The guarantees of the SSLP_* API. The includer supplies IPaddress, loopback(port),
 * same(address, address), and WIRE_FLAGS for the byte order that its generation sends. */

#include "discovery.h"

#include <snisnet/aleph_one.hpp>
#include <vector>

namespace {

struct Call {
    char what;
    const SSLP_ServiceInstance *pointer;
    SSLP_ServiceInstance record;
};

std::vector<Call> calls;
snisnet_discovery *other;

template <char what> void note(const SSLP_ServiceInstance *service)
{
    calls.push_back({what, service, *service});
}

void pump()
{
    SSLP_Pump();
    OK(snisnet_discovery_service(other, 2));
}

const Call &call(size_t index)
{
    UNTIL (calls.size() > index)
        pump();
    return calls[index];
}

snisnet_discovery_event others_event(uint32_t kind)
{
    snisnet_discovery_event event = {};
    event.struct_size = sizeof event;
    UNTIL (snisnet_discovery_next_event(other, &event) == SNISNET_OK && event.kind == kind)
        pump();
    return event;
}

void an_instance_keeps_its_pointer()
{
    uint32_t service;
    SSLP_Locate_Service_Instances("T", note<'f'>, note<'l'>, note<'n'>);
    OK(snisnet_discovery_advertise(other, "T", "Boomer", 4226, WIRE_FLAGS, &service));
    const SSLP_ServiceInstance *found = call(0).pointer;
    CHECK(call(0).what == 'f' && same(found->sslps_address, loopback(4226)));
    CHECK(!strcmp(found->sslps_type, "T") && !strcmp(found->sslps_name, "Boomer"));

    for (uint32_t port = 1; port <= 40; port++)
        OK(snisnet_discovery_advertise(other, "T", "", port, WIRE_FLAGS, nullptr));
    CHECK(call(40).what == 'f');
    OK(snisnet_discovery_rename(other, service, "Durandal"));
    CHECK(call(41).what == 'n' && call(41).pointer == found);
    CHECK(!strcmp(call(41).record.sslps_name, "Durandal"));
    OK(snisnet_discovery_stop(other, service));
    CHECK(call(42).what == 'l' && call(42).pointer == found);
    SSLP_Stop_Locating_Service_Instances(nullptr);
    SSLP_Pump();
    CHECK(calls.size() == 43);
}

void stop_at_once(const SSLP_ServiceInstance *service)
{
    note<'f'>(service);
    SSLP_Pump();
    SSLP_Stop_Locating_Service_Instances("T");
}

void no_callback_follows_a_stop_from_inside_one()
{
    calls.clear();
    SSLP_Locate_Service_Instances("T", nullptr, nullptr, nullptr);
    pump();
    pump();
    SSLP_Locate_Service_Instances("T", stop_at_once, note<'l'>, nullptr);
    call(0);
    pump();
    CHECK(calls.size() == 1);
}

void a_service_is_copied_advertised_and_hinted()
{
    const char full[] = "0123456789abcdefghijklmnopqrstuv";
    SSLP_ServiceInstance service;
    memcpy(service.sslps_type, full, SSLP_MAX_TYPE_LENGTH);
    memcpy(service.sslps_name, full, SSLP_MAX_NAME_LENGTH);
    service.sslps_address = loopback(4226);
    uint32_t first_port, second_port;
    int first = udp_socket(&first_port), second = udp_socket(&second_port);
    IPaddress remote = loopback(first_port);
    SSLP_Hint_Service_Discovery(&service, &remote);
    remote = loopback(second_port);
    SSLP_Hint_Service_Discovery(&service, &remote);
    service = SSLP_ServiceInstance();

    OK(snisnet_discovery_find(other, full, 0, WIRE_FLAGS, nullptr));
    snisnet_discovery_event found = others_event(SNISNET_DISCOVERY_FOUND);
    CHECK(found.address.port == 4226 && !strcmp(found.name, full));
    SSLP_Disallow_Service_Discovery(nullptr);
    others_event(SNISNET_DISCOVERY_LOST);

    for (int hinted : {first, second}) {
        char packet[80] = "";
        while (recv(hinted, packet, sizeof packet, MSG_DONTWAIT) == 80)
            continue;
        CHECK(memcmp(packet + 8, hinted == first ? "have" : "lost", 4) == 0);
        close(hinted);
    }
}

void misuse_is_harmless_and_logged()
{
    std::string logged;
    snisnet::aleph_one::settings().log_user = &logged;
    snisnet::aleph_one::settings().log = [](void *text, uint32_t, const char *line) {
        *static_cast<std::string *>(text) = line;
    };
    SSLP_Disallow_Service_Discovery(nullptr);
    SSLP_Stop_Locating_Service_Instances(nullptr);
    SSLP_Allow_Service_Discovery(nullptr);
    SSLP_Hint_Service_Discovery(nullptr, nullptr);
    SSLP_Locate_Service_Instances("", nullptr, nullptr, nullptr);
    SSLP_Pump();
    CHECK(logged.find("type is empty") != std::string::npos);
}

} // namespace

int main()
{
    snisnet::aleph_one::settings().config = private_lan();
    OK(snisnet_discovery_new(&snisnet::aleph_one::settings().config, &other));
    an_instance_keeps_its_pointer();
    no_callback_follows_a_stop_from_inside_one();
    a_service_is_copied_advertised_and_hinted();
    misuse_is_harmless_and_logged();
    snisnet_discovery_free(other);
}
