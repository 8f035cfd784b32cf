/* The interface through which the echo benchmark uses a library. */

#pragma once

#include "measure.h"

#include <stdbool.h>

enum { CLIENTS = 500, MESSAGE_SIZE = 32 };

struct library {
    const char *name;
    /* Creates the server, and returns its port. It runs in the server's process. */
    uint16_t (*listen)(void);
    /* Sends every message back until the process is ended. */
    void (*serve)(void);
    /* Connects a client, and waits until the server accepts it. `*descriptor` polls as readable
     * when there is something to receive. */
    void *(*connect)(uint16_t port, int index, int *descriptor);
    /* Sends MESSAGE_SIZE bytes at once. */
    void (*send)(void *client, const void *message);
    /* Services a client without waiting, and returns whether it has filled `message`. */
    bool (*receive)(void *client, void *message);
    void (*close)(void *client);
};

extern const struct library snisnet, enet;
