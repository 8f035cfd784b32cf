/* Aleph One's SSLP_* API on top of snisnet, in C++11. There is nothing to compile or initialise.
 *
 * IPaddress belongs to the game, so include this after the header that declares it. SDL_net's
 * struct and the asio-based class both work, and each gets its generation's byte order.
 *
 * As in the game, there is one search and one service at a time, and all calls come from one
 * thread. Beyond that, any call may be made at any time, even from a callback. */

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

/** A service. A type or name that fills its field has no NUL. */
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

/* SDL_net's struct holds both fields in network order. */
template <class Address, class = void> struct Generation {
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

/* The asio generation's class holds the port in host order, and its packets do too. */
template <class Address>
struct Generation<Address, decltype(std::declval<Address &>().set_port(0), void())> {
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

typedef Generation<IPaddress> Game;
typedef SSLP_Service_Instance_Status_Changed_Callback Callback;

} // namespace detail

/** What the game's API has no way to say. It is read when a search or a service starts. */
struct Settings {
    /** Used when nothing was running yet. */
    snisnet_discovery_config config;
    /** As for snisnet_discovery_find(); the default matches the game's generation. */
    uint32_t flags = detail::Game::flags();
    uint32_t expected_port = 0;
    /** Hears of problems with the network, and of calls that failed. */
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

    /* Never destroyed, because the game's own static objects may call us as they go. */
    static Adapter &get()
    {
        static Adapter *adapter = new Adapter;
        return *adapter;
    }

    void pump()
    {
        if (!handle_ || pumping_)
            return;
        /* Keeps the handle alive even if a callback stops everything or throws. */
        struct Pumping {
            Adapter &adapter;
            ~Pumping()
            {
                adapter.pumping_ = false;
                adapter.close_if_idle();
            }
        } pumping = {*this};
        pumping_ = true;
        /* The next pump may be a second away, so work that is left over gets a few more rounds. */
        for (int round = 0; round < 16; round++) {
            check(snisnet_discovery_service(handle_, 0));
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
            check(snisnet_discovery_find(handle_, text(type).c_str(), settings.expected_port,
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
            check(snisnet_discovery_advertise(
                handle_, text(service->sslps_type).c_str(), text(service->sslps_name).c_str(),
                Game::port(service->sslps_address), settings.flags, &service_));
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
        Game::ip(*remote, ip);
        hinted_ = {std::to_string(ip[0]), Game::port(*remote)};
        for (int part = 1; part < 4; part++)
            hinted_.host += "." + std::to_string(ip[part]);
        check(snisnet_discovery_add_host(handle_, service_, hinted_.host.c_str(), hinted_.port));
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
    /* Each record keeps its address, which is the instance's identity for the game. */
    std::unordered_map<uint64_t, std::unique_ptr<SSLP_ServiceInstance>> instances_;

    bool check(snisnet_status status)
    {
        if (status < 0 && settings.log)
            settings.log(settings.log_user, SNISNET_LOG_WARNING, snisnet_last_error());
        return status >= 0;
    }

    bool open()
    {
        return (handle_ || check(snisnet_discovery_new(&settings.config, &handle_))) &&
               check(snisnet_discovery_set_log(handle_, settings.log, settings.log_user));
    }

    void stop(uint32_t &id)
    {
        if (id)
            snisnet_discovery_stop(handle_, id);
        id = 0;
        close_if_idle();
    }

    /* Gives the port back, since an original on this machine cannot share it. */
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
        Game::set(record.sslps_address, event.address);
        if (callback)
            callback(&record);
    }
};

} // namespace detail

inline Settings &settings() { return detail::Adapter::get().settings; }

} // namespace aleph_one
} // namespace snisnet

/** Does the I/O and runs the callbacks. Once a second is enough. Never blocks. */
inline void SSLP_Pump() { snisnet::aleph_one::detail::Adapter::get().pump(); }

/** Starts a search, in place of any other. Each callback may be NULL. The pointer that `found`
 *  gets is passed to the other two, and lasts until `lost` returns or the search stops. */
inline void SSLP_Locate_Service_Instances(const char *type,
                                          SSLP_Service_Instance_Status_Changed_Callback found,
                                          SSLP_Service_Instance_Status_Changed_Callback lost,
                                          SSLP_Service_Instance_Status_Changed_Callback renamed)
{
    snisnet::aleph_one::detail::Adapter::get().locate(type, found, lost, renamed);
}

/** Ends the search, whatever the argument. No callback follows, and its pointers are invalid. */
inline void SSLP_Stop_Locating_Service_Instances(const char *)
{
    snisnet::aleph_one::detail::Adapter::get().stop_locating();
}

/** Advertises a copy of `service`, in place of any other. Its host is ignored. */
inline void SSLP_Allow_Service_Discovery(const SSLP_ServiceInstance *service)
{
    snisnet::aleph_one::detail::Adapter::get().allow(service);
}

/** Advertises `service` unless one is advertised already, and hints `remote` in place of any other
 *  host. Port 0 is SSLP's own. */
inline void SSLP_Hint_Service_Discovery(const SSLP_ServiceInstance *service,
                                        const IPaddress *remote)
{
    snisnet::aleph_one::detail::Adapter::get().hint(service, remote);
}

/** Withdraws the service, whatever the argument, and ends hinting. */
inline void SSLP_Disallow_Service_Discovery(const SSLP_ServiceInstance *)
{
    snisnet::aleph_one::detail::Adapter::get().disallow();
}

#endif
