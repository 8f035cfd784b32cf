/* A private network namespace, for tests that broadcast or need a fixed port. Include this header
 * first. */

#ifndef LOBBY_NAMESPACE_H
#define LOBBY_NAMESPACE_H

#define _GNU_SOURCE

#include "check.h"

#include <arpa/inet.h>
#include <net/if.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <unistd.h>

static inline void configure(unsigned long request, const char *interface, struct ifreq settings)
{
    int control = socket(AF_INET, SOCK_DGRAM, 0);
    strcpy(settings.ifr_name, interface);
    CHECK(ioctl(control, request, &settings) == 0);
    close(control);
}

/* Moves the process to a network that has only loopback, or exits and reports the test as skipped.
 * Call it before starting any thread. */
static inline void enter_namespace(const char *test)
{
    if (unshare(CLONE_NEWNET) != 0 && unshare(CLONE_NEWUSER | CLONE_NEWNET) != 0) {
        skip(test, "cannot make a network namespace");
        exit(0);
    }
    configure(SIOCSIFFLAGS, "lo", (struct ifreq){.ifr_flags = IFF_UP});
}

/* Gives the machine an address on a /24, under an alias such as "lo:1". */
static inline void add_network(const char *alias, const char *ip)
{
    struct ifreq settings = {0};
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = inet_addr(ip)};
    memcpy(&settings.ifr_addr, &address, sizeof address);
    configure(SIOCSIFADDR, alias, settings);
    address.sin_addr.s_addr = inet_addr("255.255.255.0");
    memcpy(&settings.ifr_netmask, &address, sizeof address);
    configure(SIOCSIFNETMASK, alias, settings);
}

#endif
