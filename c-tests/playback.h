/* A server on loopback that sends one client a capture of the real game, and records what the
 * client sends. */

#ifndef PLAYBACK_H
#define PLAYBACK_H

#include "system.h"

#include <pthread.h>

struct playback {
    int listener;
    uint32_t port;
    pthread_t thread;
    unsigned char *capture, heard[1 << 16];
    size_t capture_length, heard_length;
};

static void *play_back(void *argument)
{
    struct playback *server = (struct playback *)argument;
    int client = accept(server->listener, NULL, NULL);
    CHECK(client >= 0);
    ssize_t count = send(client, server->capture, server->capture_length, 0);
    CHECK(count == (ssize_t)server->capture_length);
    do {
        size_t room = sizeof server->heard - server->heard_length;
        count = recv(client, server->heard + server->heard_length, room, 0);
        CHECK(count >= 0 && (size_t)count < room);
        server->heard_length += (size_t)count;
    } while (count > 0);
    close(client);
    return NULL;
}

static inline void start_playback(struct playback *server, const char *capture)
{
    struct sockaddr_in address;
    socklen_t size = sizeof address;
    memset(&address, 0, size);
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    server->listener = socket(AF_INET, SOCK_STREAM, 0);
    CHECK(bind(server->listener, (struct sockaddr *)&address, size) == 0);
    CHECK(listen(server->listener, 1) == 0);
    CHECK(getsockname(server->listener, (struct sockaddr *)&address, &size) == 0);
    server->port = ntohs(address.sin_port);
    server->capture = read_data(capture, &server->capture_length);
    server->heard_length = 0;
    CHECK(pthread_create(&server->thread, NULL, play_back, server) == 0);
}

/* Call this after the client has been freed. */
static inline void end_playback(struct playback *server)
{
    CHECK(pthread_join(server->thread, NULL) == 0);
    close(server->listener);
    free(server->capture);
}

#endif
