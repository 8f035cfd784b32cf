/* What the echo benchmark needs of a library. */

#pragma once

#include "host.h"

#include <stdbool.h>

enum { CLIENTS = 500, MESSAGE_SIZE = 32 };

struct library {
    const char *name;
    /* Makes the server, in its own process, and returns its port. */
    uint16_t (*listen)(void);
    /* Sends every message back until the process is ended. */
    void (*serve)(void);
    /* Waits until the server has let the client in. `*descriptor` says when to receive. */
    void *(*connect)(uint16_t port, int index, int *descriptor);
    /* Sends MESSAGE_SIZE bytes at once. */
    void (*send)(void *client, const void *message);
    /* Services a client without waiting, and returns whether it has filled `message`. */
    bool (*receive)(void *client, void *message);
    void (*close)(void *client);
};

extern const struct library snisnet, enet;
