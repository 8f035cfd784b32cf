/* The interface through which the benchmarks replicate a world with either library. */

#pragma once

#include "measure.h"

#include <stdbool.h>

enum { TICK_RATE = 60, MOST_CLIENTS = 64, LIBRARIES = 2 };
/* A client's frame is a little longer than a tick, so that frames meet every phase of a tick. */
static const double FRAME_SECONDS = 0.0169;

/* `count` objects of `size` bytes, end to end. */
struct world {
    size_t count, size;
    unsigned char *objects;
};

static inline struct world make_world(size_t count, size_t size)
{
    struct world world = { count, size, calloc(count, size) };
    CHECK(world.objects);
    return world;
}

static inline void *object_at(const struct world *world, size_t index)
{
    return world->objects + index * world->size;
}

struct replication {
    const char *name;
    /* Creates this process's server, and returns its port. With port 0 it takes any. */
    uint16_t (*listen)(const char *address, uint16_t port, const struct world *world);
    /* Serves the clients until it is time for the next tick. */
    void (*await_tick)(void);
    /* Sends the objects with these indexes at once, or with NULL every object. */
    void (*publish)(const struct world *world, const uint16_t *changed, size_t count);
    /* Starts to connect a client. */
    void *(*connect)(const char *address, uint16_t port, int index);
    /* Services a client without waiting. Returns how many objects it has written into `copy`. */
    size_t (*receive)(void *client, struct world *copy);
    /* Sends a reliable command of 8 bytes at once, if the client is connected. */
    void (*command)(void *client);
    void (*close)(void *client);
};

extern const struct replication snisnet_replication, enet_replication;
static const struct replication *const libraries[LIBRARIES] = { &snisnet_replication, &enet_replication };
