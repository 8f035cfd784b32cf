/* The SSLP_* API with an IPaddress in the shape of SDL_net's. */

#include "system.h"

typedef struct {
    uint32_t host;
    uint16_t port;
} IPaddress;

static IPaddress loopback(uint16_t port) { return {htonl(INADDR_LOOPBACK), htons(port)}; }

static bool same(IPaddress a, IPaddress b) { return a.host == b.host && a.port == b.port; }

#define WIRE_FLAGS 0

#include "sslp_api.h"
