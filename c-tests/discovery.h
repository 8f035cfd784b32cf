/* What the discovery harnesses share. */

#ifndef DISCOVERY_TEST_H
#define DISCOVERY_TEST_H

#include "check.h"

#include <netinet/in.h>
#include <snisnet/discovery.h>
#include <sys/socket.h>
#include <unistd.h>

/* A UDP socket on loopback that shares its port with nobody. */
static inline int udp_socket(uint32_t *port)
{
    struct sockaddr_in address;
    socklen_t length = sizeof address;
    memset(&address, 0, sizeof address);
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    int udp = socket(AF_INET, SOCK_DGRAM, 0);
    CHECK(bind(udp, (struct sockaddr *)&address, length) == 0);
    CHECK(getsockname(udp, (struct sockaddr *)&address, &length) == 0);
    *port = ntohs(address.sin_port);
    return udp;
}

/* Settings for loopback, on a port that nothing else uses. */
static inline snisnet_discovery_config private_lan(void)
{
    snisnet_discovery_config config;
    OK(snisnet_discovery_config_init(&config, sizeof config));
    config.loopback_only = 1;
    close(udp_socket(&config.port));
    return config;
}

#endif
