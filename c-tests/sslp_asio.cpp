/* The SSLP_* API with an IPaddress in the shape of the asio generation's. */

#include "system.h"

#include <array>

class IPaddress {
public:
    IPaddress() = default;
    IPaddress(const uint8_t *ip, uint16_t port) : ip_{ip[0], ip[1], ip[2], ip[3]}, port_(port) {}
    bool is_v4() const { return true; }
    std::array<uint8_t, 4> address_bytes() const { return ip_; }
    uint16_t port() const { return port_; }
    void set_port(uint16_t port) { port_ = port; }

private:
    std::array<uint8_t, 4> ip_{};
    uint16_t port_ = 0;
};

static IPaddress loopback(uint16_t port)
{
    const uint8_t ip[] = {127, 0, 0, 1};
    return IPaddress(ip, port);
}

static bool same(const IPaddress &a, const IPaddress &b)
{
    return a.address_bytes() == b.address_bytes() && a.port() == b.port();
}

#define WIRE_FLAGS (htons(1) == 1 ? 0 : SNISNET_DISCOVERY_LITTLE_ENDIAN)

#include "sslp_api.h"
