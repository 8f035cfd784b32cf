/* Code that the benchmark servers share. They listen only on 127.0.0.1, and exit within a
 * minute. */

#pragma once

#include "../../c-tests/check.h"

#include <snisnet/snisnet.h>
#include <unistd.h>

enum { MOST_SECONDS = 60 };

static inline snisnet_server *open_on_loopback(snisnet_server_config *config, uint16_t *port)
{
    snisnet_server *server;
    snisnet_address address;
    config->bind_address = "127.0.0.1";
    config->lobby_port = 0;
    OK(snisnet_server_new(config, &server));
    OK(snisnet_server_address(server, &address));
    *port = address.port;
    return server;
}

/* Prints the address, which benches/server waits for. */
static inline void announce(uint16_t port)
{
    printf("listening on 127.0.0.1:%u\n", port);
    fflush(stdout);
}

static inline _Noreturn void host(snisnet_server *server,
                                  void (*handle)(snisnet_server *, const snisnet_server_event *))
{
    snisnet_server_event event = { .struct_size = sizeof event };
    for (alarm(MOST_SECONDS);;) {
        OK(snisnet_server_service(server, -1));
        while (snisnet_server_next_event(server, &event) == SNISNET_OK)
            handle(server, &event);
    }
}
