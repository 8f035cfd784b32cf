// The engine protocol for C++17. It wraps <snisnet/own.h> in the style of <snisnet/snisnet.hpp>.
//
// A struct is sent exactly as it is laid out in memory. Give it fixed-width fields, with no
// pointers and no padding, and change the game's version whenever you change the struct.

#ifndef SNISNET_OWN_HPP
#define SNISNET_OWN_HPP

#include <snisnet/own.h>
#include <snisnet/snisnet.hpp>

#include <algorithm>
#include <cstring>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

// <X11/Xlib.h> defines this name. Where it is included, write `auto` for the type.
#pragma push_macro("Status")
#undef Status

namespace snisnet::own {

namespace detail {

template <class T>
constexpr bool is_plain_data = std::is_trivially_copyable_v<T> && !std::is_pointer_v<T> &&
                            !std::is_null_pointer_v<T>;
// Refuse std::optional, since it is easy to forget the * in front of an id from add_object().
template <class T> inline constexpr bool is_plain_data<std::optional<T>> = false;

template <class List> using Item = std::remove_pointer_t<decltype(std::data(std::declval<List &>()))>;

template <class T, class = void> constexpr bool is_list = false;
template <class T>
inline constexpr bool is_list<T, std::void_t<Item<T>, decltype(std::size(std::declval<T &>()))>> = true;

template <class T> constexpr bool is_c_text = std::is_convertible_v<const T &, const char *>;

} // namespace detail

// A view of the bytes to send. It does not own them.
struct Bytes {
    const void *data = nullptr;
    std::size_t size = 0;

    Bytes() = default;
    Bytes(const void *first, std::size_t count) : data(first), size(count) {}

    // The bytes of a plain struct or a number.
    template <class T, std::enable_if_t<detail::is_plain_data<T> && !detail::is_list<const T>, int> = 0>
    Bytes(const T &value) : Bytes(&value, sizeof value)
    {
    }
    // The items of an array, or of anything with data() and size(): a vector, a span, a string.
    template <class List, class Item = std::remove_cv_t<detail::Item<const List>>,
              std::enable_if_t<detail::is_list<const List> && detail::is_plain_data<Item> &&
                                   !detail::is_c_text<List>,
                               int> = 0>
    Bytes(const List &list) : Bytes(std::data(list), std::size(list) * sizeof(Item))
    {
    }
    // A C string, without its NUL. An array of char counts as one, and needs no NUL if it is full.
    template <class Text,
              std::enable_if_t<detail::is_c_text<Text> && !std::is_null_pointer_v<Text>, long> = 0>
    Bytes(const Text &text) : data(text)
    {
        if constexpr (std::is_array_v<Text>)
            size = static_cast<std::size_t>(std::find(text, std::end(text), '\0') - text);
        else
            size = std::string_view(text).size();
    }
    // The payload of an event or an object, for forwarding.
    Bytes(const snisnet_server_event &event) : Bytes(event.data, event.size) {}
    Bytes(const snisnet_client_event &event) : Bytes(event.data, event.size) {}
    Bytes(const snisnet_own_object &object) : Bytes(object.data, object.size) {}
};

// The next three functions copy the payload of an event or an object.

// Returns the payload as a T, or nothing if its size is not sizeof(T).
template <class T, class Source> std::optional<T> as(const Source &source)
{
    static_assert(detail::is_plain_data<T>, "only plain data can be received");
    if (!source.data || source.size != sizeof(T))
        return std::nullopt;
    T value;
    std::memcpy(&value, source.data, sizeof value);
    return value;
}

// Returns the payload as a list of T, or nothing if its size is not a multiple of sizeof(T).
template <class T, class Source> std::optional<std::vector<T>> as_list(const Source &source)
{
    static_assert(detail::is_plain_data<T>, "only plain data can be received");
    if (!source.data || source.size % sizeof(T) != 0)
        return std::nullopt;
    std::vector<T> list(source.size / sizeof(T));
    if (!list.empty())
        std::memcpy(list.data(), source.data, source.size);
    return list;
}

// Returns the payload as a string, which is empty if there is no payload.
template <class Source> std::string as_text(const Source &source)
{
    return source.data ? std::string(static_cast<const char *>(source.data), source.size) : "";
}

// How a message travels. <snisnet/own.h> has the details.
enum class Delivery : std::uint32_t {
    reliable = SNISNET_RELIABLE,
    unreliable = SNISNET_UNRELIABLE,
    transfer = SNISNET_TRANSFER,
};

// An object's states around the render time. Draw it `fraction` of the way from `before` to `after`.
template <class T> struct Interpolation {
    T before, after;
    float fraction;
};

// What a simulated poor link does. Set its fields, and give it to Client::simulate().
struct PoorLink : snisnet_own_poor_link {
    PoorLink() : snisnet_own_poor_link(snisnet::detail::sized<snisnet_own_poor_link>()) {}
};

// A server for the engine protocol. It inherits events(), clients(), crews(), kick(),
// delete_object() and set_paused() from snisnet::Server.
class Server : public snisnet::Server {
public:
    struct Config : snisnet_server_config {
        Config(const char *name_of_game, const char *version)
        {
            snisnet_own_server_config_init(this, sizeof(snisnet_server_config), name_of_game, version);
        }
    };
    using snisnet::Server::Server;

    // Adds an object, and returns its id. `crew` is the crew that sees it, SNISNET_EVERY_CREW or
    // SNISNET_NO_CREW.
    std::optional<std::uint32_t> add_object(std::uint32_t kind, Bytes bytes,
                                            std::uint32_t crew = SNISNET_EVERY_CREW)
    {
        std::uint32_t id = SNISNET_NO_ID;
        snisnet_status status =
            snisnet_own_server_add_object(get(), kind, bytes.data, bytes.size, crew, &id);
        return snisnet::detail::if_ok(status, id);
    }
    Status set_object(std::uint32_t id, Bytes bytes)
    {
        return snisnet_own_server_set_object(get(), id, bytes.data, bytes.size);
    }
    std::optional<snisnet_own_object> object(std::uint32_t id) const
    {
        auto found = snisnet::detail::sized<snisnet_own_object>();
        return snisnet::detail::if_ok(snisnet_own_server_get_object(get(), id, &found), found);
    }
    auto objects() const
    {
        return snisnet::detail::range<snisnet_own_object>(
            [raw = get(), cursor = std::uint64_t{0}](snisnet_own_object *to) mutable {
                auto next = snisnet::detail::sized<snisnet_server_object>();
                snisnet_status status = snisnet_server_next_object(raw, &cursor, &next);
                return status == SNISNET_OK ? snisnet_own_server_get_object(raw, next.id, to) : status;
            });
    }
    Status set_visible(std::uint32_t id, std::uint32_t crew, bool visible)
    {
        return snisnet_own_server_set_visible(get(), id, crew, visible);
    }

    Status send_all(std::uint32_t number, Bytes bytes = {}, Delivery delivery = Delivery::reliable)
    {
        return send_crew(SNISNET_EVERY_CREW, SNISNET_ROLE_ALL, number, bytes, delivery);
    }
    Status send_crew(std::uint32_t crew, std::uint32_t roles, std::uint32_t number, Bytes bytes = {},
                     Delivery delivery = Delivery::reliable)
    {
        return snisnet_own_server_send_crew_as(get(), crew, roles, static_cast<std::uint32_t>(delivery),
                                               number, bytes.data, bytes.size);
    }
    Status send_client(std::uint64_t client, std::uint32_t number, Bytes bytes = {},
                       Delivery delivery = Delivery::reliable)
    {
        return snisnet_own_server_send_client_as(get(), client, static_cast<std::uint32_t>(delivery),
                                                 number, bytes.data, bytes.size);
    }
    std::optional<snisnet_own_transfers> transfers(std::uint64_t client) const
    {
        auto found = snisnet::detail::sized<snisnet_own_transfers>();
        return snisnet::detail::if_ok(snisnet_own_server_get_transfers(get(), client, &found), found);
    }
    Status set_roles(std::uint64_t client, std::uint32_t roles)
    {
        return snisnet_own_server_set_roles(get(), client, roles);
    }

    Status rename(const char *name) { return snisnet_server_rename(get(), name); }
    Status set_value(const char *key, const char *value)
    {
        return snisnet_own_server_set_value(get(), key, value);
    }
    Status set_refusal(snisnet_status status, const char *words)
    {
        return snisnet_own_server_set_refusal(get(), status, words);
    }
};

// A client for the engine protocol. It inherits events(), status() and stats() from
// snisnet::Client.
class Client : public snisnet::Client {
public:
    struct Config : snisnet_client_config {
        Config(const char *name_of_game, const char *version)
        {
            snisnet_own_client_config_init(this, sizeof(snisnet_client_config), name_of_game, version);
        }
    };
    using snisnet::Client::Client;

    Status send(std::uint32_t number, Bytes bytes = {}, Delivery delivery = Delivery::reliable)
    {
        return snisnet_own_client_send_as(get(), static_cast<std::uint32_t>(delivery), number, bytes.data,
                                          bytes.size);
    }
    snisnet_own_transfers transfers() const
    {
        auto found = snisnet::detail::sized<snisnet_own_transfers>();
        snisnet_own_client_get_transfers(get(), &found);
        return found;
    }
    Status simulate(const snisnet_own_poor_link &link) { return snisnet_own_client_simulate(get(), &link); }
    Status set_roles(std::uint32_t roles) { return snisnet_own_client_set_roles(get(), roles); }

    std::optional<snisnet_own_object> object(std::uint32_t id) const
    {
        auto found = snisnet::detail::sized<snisnet_own_object>();
        return snisnet::detail::if_ok(snisnet_own_client_get_object(get(), id, &found), found);
    }
    auto objects() const { return snisnet::detail::cursor_range(snisnet_own_client_next_object, get()); }
    // Returns nothing if there is no such object, or if its size is not sizeof(T).
    template <class T> std::optional<Interpolation<T>> interpolate(std::uint32_t id) const
    {
        auto found = snisnet::detail::sized<snisnet_own_interpolation>();
        snisnet_own_client_interpolate(get(), id, &found);
        auto before = as<T>(Bytes(found.before, found.before_size));
        auto after = as<T>(Bytes(found.after, found.after_size));
        if (!after)
            return std::nullopt;
        return Interpolation<T>{before.value_or(*after), *after, static_cast<float>(found.fraction)};
    }
    // Returns nothing until the first snapshot has arrived.
    std::optional<snisnet_own_state> state() const
    {
        auto found = snisnet::detail::sized<snisnet_own_state>();
        return snisnet::detail::if_ok(snisnet_own_client_get_state(get(), &found), found);
    }
};

// A list of one game's servers that keeps itself up to date.
class Browser : public snisnet::detail::Handle<snisnet_browser, snisnet_browser_free> {
public:
    struct Config : snisnet_browser_config {
        explicit Config(const char *name_of_game)
        {
            snisnet_browser_config_init(this, sizeof(snisnet_browser_config));
            game = name_of_game;
        }
    };
    using Event = snisnet_browser_server;
    Browser() = default;
    explicit Browser(const snisnet_browser_config &config) : Handle(snisnet_browser_new, &config) {}

    Status service(std::int32_t wait_ms = 0) { return snisnet_browser_service(get(), wait_ms); }
    auto events()
    {
        return snisnet::detail::range<Event>(
            [raw = get()](Event *to) { return snisnet_browser_next_event(raw, to); });
    }
    // A range over the current list.
    auto servers() const
    {
        return snisnet::detail::range<Event>([raw = get(), index = std::size_t{0}](Event *to) mutable {
            return snisnet_browser_get_server(raw, index++, to);
        });
    }
    Status add_server(const char *host, std::uint32_t port)
    {
        return snisnet_browser_add_server(get(), host, port);
    }
    int fd() const { return snisnet_browser_fd(get()); }
    std::int32_t timeout_ms() const { return snisnet_browser_timeout_ms(get()); }
    Status wake() const { return snisnet_browser_wake(get()); }
    Status set_log(snisnet_log_fn hook, void *user = nullptr)
    {
        return snisnet_browser_set_log(get(), hook, user);
    }
};

// Returns the value that a server has set for `key`, or "" if it has set none.
inline std::string value(const snisnet_browser_server &server, const char *key)
{
    const char *found = snisnet_browser_value(&server, key);
    return found ? found : "";
}

} // namespace snisnet::own

#pragma pop_macro("Status")

#endif
