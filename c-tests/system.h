/* Sockets under their POSIX names on every system, and waiting on a handle's descriptor. */

#ifndef SYSTEM_H
#define SYSTEM_H

#ifdef _WIN32

#include <io.h>
#include <process.h>
#include <winsock2.h>
#include <ws2tcpip.h>

#include "check.h"

__attribute__((constructor)) static void start_winsock(void)
{
    WSADATA data;
    CHECK(WSAStartup(MAKEWORD(2, 2), &data) == 0);
}

enum { MSG_DONTWAIT = 1 << 30 };

static inline int receive(int fd, void *bytes, size_t length, int flags)
{
    u_long waiting = 1;
    if (flags & MSG_DONTWAIT)
        CHECK(ioctlsocket(fd, FIONREAD, &waiting) == 0);
    return waiting ? recv(fd, (char *)bytes, (int)length, flags & ~MSG_DONTWAIT) : -1;
}

static inline int transmit(int fd, const void *bytes, size_t length, int flags)
{
    return send(fd, (const char *)bytes, (int)length, flags);
}

#define close closesocket
#define recv receive
#define send transmit
#define setsockopt(fd, level, name, value, size)                                                   \
    setsockopt(fd, level, name, (const char *)(value), size)
#define setenv(name, value, overwrite) _putenv_s(name, value)

static inline int is_descriptor(int answer) { return answer == SNISNET_ERR_UNSUPPORTED; }

/* Windows has no descriptor to wait on, so an application services its handle every frame. */
static inline int await_descriptor(int fd, int timeout_ms)
{
    CHECK(is_descriptor(fd));
    Sleep(timeout_ms != 0);
    return 1;
}

#else

#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "check.h"

/* Whether this is what an `_fd` function should give. */
static inline int is_descriptor(int answer) { return answer >= 0; }

/* Whether the handle should be serviced before the time is up. */
static inline int await_descriptor(int fd, int timeout_ms)
{
    struct pollfd source = {fd, POLLIN, 0};
    int ready = poll(&source, 1, timeout_ms);
    CHECK(is_descriptor(fd) && ready >= 0);
    return ready;
}

#endif
#endif
