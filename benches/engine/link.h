/* A poor link between two network namespaces of the benchmark's own. A process forwards each IP packet
 * between two TUN devices, or drops it, so TCP and UDP meet the same link and neither kernel is told. */

#pragma once

#include "replication.h"

#define SERVER_ADDRESS "10.0.0.1"
/* The server of each library has this port, plus the library's index. */
enum { FIRST_PORT = 5000 };
enum direction { TO_CLIENT, TO_SERVER };

struct link {
    double round_trip_ms, loss_percent;
    /* If not 0, what each library can send in each direction. A second's worth can queue. */
    double kilobytes_per_second;
};

/* Gives this process the right to make namespaces, or returns false. */
bool enter_sandbox(void);

/* Runs `server` and `client` in a process and a namespace each, and forwards between them until the
 * client returns. Adds the bytes of the IP packets that are sent from `count_from` on to `bytes`. */
void run_over(struct link link, void (*server)(void), void (*client)(void), double count_from,
              double bytes[LIBRARIES][2]);
