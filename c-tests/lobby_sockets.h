/* Plain sockets that stand in for a lobby, and the captures that they compare and replay. */

#ifndef LOBBY_SOCKETS_H
#define LOBBY_SOCKETS_H

#include "system.h"

enum { HELLO_LENGTH = 12, FILTER_LENGTH = 15 };

typedef struct {
    unsigned char bytes[256];
    size_t length;
} capture;

static inline capture load(const char *name)
{
    char path[64];
    capture loaded;
    snprintf(path, sizeof path, "ssgl/%s.bin", name);
    unsigned char *bytes = read_data(path, &loaded.length);
    CHECK(loaded.length <= sizeof loaded.bytes);
    memcpy(loaded.bytes, bytes, loaded.length);
    free(bytes);
    return loaded;
}

static inline struct sockaddr_in endpoint(const char *ip, int port)
{
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons((uint16_t)port), .sin_addr.s_addr = inet_addr(ip)};
}

/* Binds a socket to a port, or to any free port for 0. A stream socket refuses connections until it
 * is told to listen. */
static inline int bound_socket(int type, const char *ip, int port)
{
    int fd = socket(AF_INET, type, 0), on = 1;
    struct sockaddr_in address = endpoint(ip, port);
    /* On a port that the system picks, the option could let it pick one that is taken. */
    CHECK(port == 0 || setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) == 0);
    CHECK(bind(fd, (struct sockaddr *)&address, sizeof address) == 0);
    return fd;
}

static inline int port_of(int fd)
{
    struct sockaddr_in address;
    socklen_t length = sizeof address;
    CHECK(getsockname(fd, (struct sockaddr *)&address, &length) == 0);
    return ntohs(address.sin_port);
}

static inline void put(int fd, const void *bytes, size_t length)
{
    CHECK(send(fd, bytes, length, 0) == (ssize_t)length);
}

static inline void expect(int fd, const void *bytes, size_t length)
{
    unsigned char seen[256];
    CHECK(recv(fd, seen, length, MSG_WAITALL) == (ssize_t)length);
    CHECK(memcmp(seen, bytes, length) == 0);
}

/* Checks that the next connection sends these bytes and no more. */
static inline void expect_connection(int listener, const void *bytes, size_t length)
{
    char more;
    int fd = accept(listener, NULL, NULL);
    expect(fd, bytes, length);
    CHECK(recv(fd, &more, 1, 0) == 0);
    close(fd);
}

static inline void set_number(const char *variable, int number)
{
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    CHECK(setenv(variable, text, 1) == 0);
}

#endif
