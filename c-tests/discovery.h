/* What the discovery tests share. */

#ifndef DISCOVERY_TEST_H
#define DISCOVERY_TEST_H

#include "system.h"

#include <snisnet/discovery.h>

/* Binds a socket on loopback that does not share its port, or returns -1. If the port is 0, the
 * chosen port is stored in its place. */
static inline int bound_socket(int type, uint32_t *port)
{
    struct sockaddr_in address;
    socklen_t length = sizeof address;
    memset(&address, 0, sizeof address);
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    address.sin_port = htons((uint16_t)*port);
    int bound = socket(AF_INET, type, 0);
    if (bind(bound, (struct sockaddr *)&address, length) != 0) {
        close(bound);
        return -1;
    }
    CHECK(getsockname(bound, (struct sockaddr *)&address, &length) == 0);
    *port = ntohs(address.sin_port);
    return bound;
}

static inline int udp_socket(uint32_t *port)
{
    *port = 0;
    int udp = bound_socket(SOCK_DGRAM, port);
    CHECK(udp >= 0);
    return udp;
}

/* Settings for loopback, on a port that no other test on this machine will choose: the TCP port of
 * the same number is held as a lock until the program ends. */
static inline snisnet_discovery_config private_lan(void)
{
    snisnet_discovery_config config;
    OK(snisnet_discovery_config_init(&config, sizeof config));
    config.loopback_only = 1;
    for (config.port = 21000; bound_socket(SOCK_STREAM, &config.port) < 0; config.port += 2)
        CHECK(config.port < 22000);
    return config;
}

#endif
