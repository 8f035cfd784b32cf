/* Aleph One's SSLP_* API on top of snisnet, in C++11. There is nothing to compile or initialise.
 *
 * Aleph One declares IPaddress, so include this after the header that does. Older releases use
 * SDL_net's struct, and newer ones an asio-based class. Both work, and the type selects the byte
 * order that those releases use for ports in packets.
 *
 * As in Aleph One, there is one search and one service at a time, and all calls must come from one
 * thread. Otherwise any function may be called at any time, even from a callback. */

#ifndef SNISNET_ALEPH_ONE_HPP
#define SNISNET_ALEPH_ONE_HPP

#include <snisnet/discovery.h>

#include <cstring>
#include <memory>
#include <string>
#include <unordered_map>
#include <utility>

#define SSLP_MAX_TYPE_LENGTH 32
#define SSLP_MAX_NAME_LENGTH 32

/** A service. A type or name that fills its field has no terminating NUL. */
struct SSLP_ServiceInstance {
    char sslps_type[SSLP_MAX_TYPE_LENGTH];
    char sslps_name[SSLP_MAX_NAME_LENGTH];
    IPaddress sslps_address;
};

typedef void (*SSLP_Service_Instance_Status_Changed_Callback)(const SSLP_ServiceInstance *);

namespace snisnet {
namespace aleph_one {
namespace detail {

struct Endpoint {
    std::string host;
    uint32_t port;
};

/* Reads and writes an IPaddress. This version is for SDL_net's struct, which holds both fields in
 * network byte order. */
template <class Address, class = void> struct AddressTraits {
    static uint32_t flags() { return 0; }

    static uint32_t port(const Address &address)
    {
        const uint8_t *bytes = reinterpret_cast<const uint8_t *>(&address.port);
        return bytes[0] * 256u + bytes[1];
    }

    static void ip(const Address &address, uint8_t *out) { std::memcpy(out, &address.host, 4); }

    static void set(Address &address, const snisnet_address &to)
    {
        const uint8_t port[2] = {uint8_t(to.port >> 8), uint8_t(to.port & 0xff)};
        std::memcpy(&address.host, to.ip, 4);
        std::memcpy(&address.port, port, 2);
    }
};

/* This version is for the asio-based class. It holds the port in host byte order, and the releases
 * that use it also send the port in that order. */
template <class Address>
struct AddressTraits<Address, decltype(std::declval<Address &>().set_port(0), void())> {
    static uint32_t flags()
    {
        const uint16_t one = 1;
        return *reinterpret_cast<const uint8_t *>(&one) ? SNISNET_DISCOVERY_LITTLE_ENDIAN : 0;
    }

    static uint32_t port(const Address &address) { return address.port(); }

    static void ip(const Address &address, uint8_t *out)
    {
        if (address.is_v4())
            std::memcpy(out, address.address_bytes().data(), 4);
    }

    static void set(Address &address, const snisnet_address &to)
    {
        address = Address(to.ip, to.port);
    }
};

typedef AddressTraits<IPaddress> IPaddressTraits;
typedef SSLP_Service_Instance_Status_Changed_Callback Callback;

} // namespace detail

/** Settings that Aleph One's API has no parameter for. They are read when a search or a service
 * starts. */
struct Settings {
    /** The settings of the discovery handle. They take effect only if no search or service is
     * running yet. */
    snisnet_discovery_config config;
    /** The flags and the expected port, as for snisnet_discovery_find(). The default flags give the
     * byte order that goes with the IPaddress type. */
    uint32_t flags = detail::IPaddressTraits::flags();
    uint32_t expected_port = 0;
    /** Receives a line for each network problem and each failed call. The default is no log. */
    snisnet_log_fn log = nullptr;
    void *log_user = nullptr;

    Settings() { snisnet_discovery_config_init(&config, sizeof config); }
};

namespace detail {

inline std::string text(const char *field)
{
    size_t length = 0;
    while (length < SSLP_MAX_TYPE_LENGTH && field[length])
        length++;
    return std::string(field, length);
}

class Adapter {
public:
    Settings settings;

    /* The adapter is never destroyed, because the destructors of the game's static objects may
     * still call it. */
    static Adapter &get()
    {
        static Adapter *adapter = new Adapter;
        return *adapter;
    }

    void pump()
    {
        if (!handle_ || pumping_)
            return;
        /* While pumping_ is set, the handle stays open even if a callback stops everything. This
         * guard clears the flag even if a callback throws. */
        struct Pumping {
            Adapter &adapter;
            ~Pumping()
            {
                adapter.pumping_ = false;
                adapter.close_if_idle();
            }
        } pumping = {*this};
        pumping_ = true;
        /* The next SSLP_Pump() may be a second away, so service again while work is left over. */
        for (int round = 0; round < 16; round++) {
            succeeded(snisnet_discovery_service(handle_, 0));
            snisnet_discovery_event event = {};
            event.struct_size = sizeof event;
            while (snisnet_discovery_next_event(handle_, &event) == SNISNET_OK)
                dispatch(event);
            if (snisnet_discovery_timeout_ms(handle_) != 0)
                break;
        }
    }

    void locate(const char *type, Callback found, Callback lost, Callback renamed)
    {
        stop_locating();
        found_ = found;
        lost_ = lost;
        renamed_ = renamed;
        if (type && open())
            succeeded(snisnet_discovery_find(handle_, text(type).c_str(), settings.expected_port,
                                         settings.flags, &search_));
        close_if_idle();
    }

    void stop_locating()
    {
        instances_.clear();
        stop(search_);
    }

    void allow(const SSLP_ServiceInstance *service)
    {
        disallow();
        if (service && open())
            succeeded(snisnet_discovery_advertise(
                handle_, text(service->sslps_type).c_str(), text(service->sslps_name).c_str(),
                IPaddressTraits::port(service->sslps_address), settings.flags, &service_));
        close_if_idle();
    }

    void hint(const SSLP_ServiceInstance *service, const IPaddress *remote)
    {
        if (!service_)
            allow(service);
        if (!service_ || !remote)
            return;
        if (!hinted_.host.empty())
            snisnet_discovery_remove_host(handle_, service_, hinted_.host.c_str(), hinted_.port);
        uint8_t ip[4] = {};
        IPaddressTraits::ip(*remote, ip);
        hinted_ = {std::to_string(ip[0]), IPaddressTraits::port(*remote)};
        for (int part = 1; part < 4; part++)
            hinted_.host += "." + std::to_string(ip[part]);
        succeeded(snisnet_discovery_add_host(handle_, service_, hinted_.host.c_str(), hinted_.port));
    }

    void disallow()
    {
        hinted_.host.clear();
        stop(service_);
    }

private:
    snisnet_discovery *handle_ = nullptr;
    uint32_t search_ = 0, service_ = 0;
    bool pumping_ = false;
    Callback found_ = nullptr, lost_ = nullptr, renamed_ = nullptr;
    Endpoint hinted_ = {};
    /* A record must never move, because the game identifies a service by its pointer. */
    std::unordered_map<uint64_t, std::unique_ptr<SSLP_ServiceInstance>> instances_;

    bool succeeded(snisnet_status status)
    {
        if (status < 0 && settings.log)
            settings.log(settings.log_user, SNISNET_LOG_WARNING, snisnet_last_error());
        return status >= 0;
    }

    bool open()
    {
        return (handle_ || succeeded(snisnet_discovery_new(&settings.config, &handle_))) &&
               succeeded(snisnet_discovery_set_log(handle_, settings.log, settings.log_user));
    }

    void stop(uint32_t &id)
    {
        if (id)
            snisnet_discovery_stop(handle_, id);
        id = 0;
        close_if_idle();
    }

    /* Frees the handle to release the SSLP port, which an unmodified Aleph One on this machine
     * cannot share. */
    void close_if_idle()
    {
        if (search_ || service_ || pumping_)
            return;
        snisnet_discovery_free(handle_);
        handle_ = nullptr;
    }

    void dispatch(const snisnet_discovery_event &event)
    {
        if (event.kind == SNISNET_DISCOVERY_FOUND) {
            instances_[event.instance].reset(new SSLP_ServiceInstance());
            report(found_, *instances_[event.instance], event);
        } else if (event.kind == SNISNET_DISCOVERY_RENAMED) {
            report(renamed_, *instances_[event.instance], event);
        } else if (event.kind == SNISNET_DISCOVERY_LOST) {
            std::unique_ptr<SSLP_ServiceInstance> gone = std::move(instances_[event.instance]);
            instances_.erase(event.instance);
            report(lost_, *gone, event);
        }
    }

    static void report(Callback callback, SSLP_ServiceInstance &record,
                       const snisnet_discovery_event &event)
    {
        std::memcpy(record.sslps_type, event.service_type, sizeof record.sslps_type);
        std::memcpy(record.sslps_name, event.name, sizeof record.sslps_name);
        IPaddressTraits::set(record.sslps_address, event.address);
        if (callback)
            callback(&record);
    }
};

} // namespace detail

/** The settings, which the game may change before it starts a search or a service. */
inline Settings &settings() { return detail::Adapter::get().settings; }

} // namespace aleph_one
} // namespace snisnet

/** Sends, receives and runs the callbacks. Calling it once a second is enough. It never blocks. */
inline void SSLP_Pump() { snisnet::aleph_one::detail::Adapter::get().pump(); }

/** Starts a search, which replaces any earlier one. Each callback may be NULL. The pointer that
 * `found` receives is also passed to the other two. It stays valid until `lost` returns or the
 * search stops. */
inline void SSLP_Locate_Service_Instances(const char *type,
                                          SSLP_Service_Instance_Status_Changed_Callback found,
                                          SSLP_Service_Instance_Status_Changed_Callback lost,
                                          SSLP_Service_Instance_Status_Changed_Callback renamed)
{
    snisnet::aleph_one::detail::Adapter::get().locate(type, found, lost, renamed);
}

/** Stops the search. The argument is ignored. No more callbacks run, and the pointers that they
 * received become invalid. */
inline void SSLP_Stop_Locating_Service_Instances(const char *)
{
    snisnet::aleph_one::detail::Adapter::get().stop_locating();
}

/** Advertises a copy of `service`, which replaces any earlier one. Only the port of its address is
 * used. */
inline void SSLP_Allow_Service_Discovery(const SSLP_ServiceInstance *service)
{
    snisnet::aleph_one::detail::Adapter::get().allow(service);
}

/** Advertises `service`, unless a service is advertised already, and sends it to `remote` at
 * intervals. `remote` replaces any earlier one. If its port is 0, the SSLP port is used. */
inline void SSLP_Hint_Service_Discovery(const SSLP_ServiceInstance *service,
                                        const IPaddress *remote)
{
    snisnet::aleph_one::detail::Adapter::get().hint(service, remote);
}

/** Stops advertising the service and sending it to a remote host. The argument is ignored. */
inline void SSLP_Disallow_Service_Discovery(const SSLP_ServiceInstance *)
{
    snisnet::aleph_one::detail::Adapter::get().disallow();
}

#endif
