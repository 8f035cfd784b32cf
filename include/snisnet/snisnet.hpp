// snisnet for C++17: handles that free themselves, ranges over events, and typed messages.
//
// It needs neither exceptions nor RTTI. Each member function wraps one C function, whose header has
// the details. A member that returns std::optional returns an empty one unless the C function
// returned SNISNET_OK. get() returns the C handle, for the C functions that have no wrapper.

#ifndef SNISNET_HPP
#define SNISNET_HPP

#include <snisnet/snisnet.h>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <type_traits>
#include <string>
#include <utility>
#include <vector>

// <X11/Xlib.h> defines this name. Where it is included, write `auto` for the type.
#pragma push_macro("Status")
#undef Status

namespace snisnet {

// The result of a call. It converts to true only for SNISNET_OK.
class Status {
public:
    Status(snisnet_status code) : code_(code) {}
    explicit operator bool() const { return code_ == SNISNET_OK; }
    bool again() const { return code_ == SNISNET_AGAIN; }
    bool failed() const { return code_ < 0; }
    snisnet_status code() const { return code_; }

private:
    snisnet_status code_;
};

// Returns the cause of this thread's latest failed call.
inline const char *last_error() { return snisnet_last_error(); }

namespace detail {

template <std::uint32_t Opcode> struct Body {
    static_assert(Opcode != Opcode, "this message has no body: use message<>(), or test its type");
};

#define SNISNET_BODY(opcode, member, type)                                                         \
    template <> struct Body<opcode> {                                                              \
        using Type = type;                                                                         \
        template <class Message> static auto *in(Message &message) { return &message.body.member; } \
    };
#define SNISNET_001_BODY(opcode, member) SNISNET_BODY(opcode, member, snisnet_##member)
#define SNISNET_068_BODY(opcode, member) SNISNET_BODY(opcode, member, snisnet_068_##member)
SNISNET_FOR_EACH_BODY(SNISNET_001_BODY)
SNISNET_068_FOR_EACH_BODY(SNISNET_068_BODY)
#undef SNISNET_068_BODY
#undef SNISNET_001_BODY
#undef SNISNET_BODY

template <class Message> auto type_of(Message &message) -> decltype((message.opcode))
{
    return message.opcode;
}
template <class Message> auto type_of(Message &message) -> decltype((message.type))
{
    return message.type;
}

template <class Struct> Struct sized()
{
    Struct value{};
    value.struct_size = sizeof value;
    return value;
}

template <class Value> std::optional<Value> if_ok(snisnet_status status, const Value &value)
{
    return status == SNISNET_OK ? std::optional<Value>(value) : std::nullopt;
}

// A single-pass range for a range-based `for`. It calls `next(&item)` until that returns anything
// but SNISNET_OK.
template <class Item, class Next> class Range {
public:
    struct End {};
    struct Iterator {
        Range *range;
        const Item &operator*() const { return range->item_; }
        void operator++() { range->advance(); }
        bool operator!=(End) const { return range->has_item_; }
    };

    explicit Range(Next next) : next_(std::move(next)) {}
    Iterator begin() { return advance(), Iterator{this}; }
    End end() { return {}; }

private:
    void advance() { has_item_ = next_(&item_) == SNISNET_OK; }

    Next next_;
    Item item_ = sized<Item>();
    bool has_item_ = false;
};

template <class Item, class Next> Range<Item, Next> range(Next next)
{
    return Range<Item, Next>(std::move(next));
}

// A range over a C function that iterates with a cursor.
template <class Raw, class Item>
auto cursor_range(snisnet_status (SNISNET_CALL *next)(const Raw *, std::uint64_t *, Item *), const Raw *raw)
{
    return range<Item>([=, cursor = std::uint64_t{0}](Item *to) mutable { return next(raw, &cursor, to); });
}

// Owns a C handle. An empty handle converts to false, and calls on it fail with
// SNISNET_ERR_INVALID_ARGUMENT.
template <class Raw, void (SNISNET_CALL *Free)(Raw *)> class Handle {
public:
    explicit operator bool() const { return raw_ != nullptr; }
    Raw *get() const { return raw_.get(); }
    // The status of the constructor, which says why a handle is empty. last_error() has the
    // message.
    Status creation() const { return creation_; }

protected:
    Handle() = default;
    template <class Make, class Settings> Handle(Make make, Settings settings)
    {
        Raw *raw = nullptr;
        creation_ = make(settings, &raw);
        raw_.reset(raw);
    }

private:
    struct Deleter {
        void operator()(Raw *raw) const { Free(raw); }
    };
    std::unique_ptr<Raw, Deleter> raw_;
    snisnet_status creation_ = SNISNET_ERR_STATE;
};

} // namespace detail

// In the templates below, Opcode and Type identify a message: a SNISNET_OP_ constant for SNIS001,
// or a SNISNET_068_ message constant for SNIS068.

// The body struct of a message. For example, Body<SNISNET_OP_UPDATE_SHIP> is snisnet_ship.
template <std::uint32_t Opcode> using Body = typename detail::Body<Opcode>::Type;

// The struct that holds any message of that opcode's protocol.
template <std::uint32_t Opcode>
using Message = std::conditional_t<Opcode <= SNISNET_OP_NOOP, snisnet_message, snisnet_068_message>;

// Makes a message that has no body, or whose body is all zeros.
template <std::uint32_t Opcode> Message<Opcode> message()
{
    Message<Opcode> made;
    std::memset(&made, 0, sizeof made); // Braces would clear only the union's first member.
    detail::type_of(made) = Opcode;
    return made;
}

// Makes a message with the given body.
template <std::uint32_t Opcode> Message<Opcode> message(const Body<Opcode> &body)
{
    auto made = message<Opcode>();
    *detail::Body<Opcode>::in(made) = body;
    return made;
}

// Makes a SNIS068 message that has one text field. Returns nothing if the text is too long.
template <std::uint32_t Opcode>
std::optional<snisnet_068_message> text(const char *text, const Body<Opcode> &other_fields = {})
{
    snisnet_068_message made = message<Opcode>(other_fields);
    return detail::if_ok(snisnet_068_message_set_text(&made, text), made);
}

// Makes a SNIS001 COMMS_TRANSMISSION. Returns nothing if the text is over 255 bytes.
inline std::optional<snisnet_message> comms(const char *text)
{
    snisnet_message made{};
    return detail::if_ok(snisnet_message_set_comms(&made, text), made);
}

// Returns the body of `message`, or null if `message` is null or has another opcode.
template <std::uint32_t Opcode> const Body<Opcode> *get_if(const Message<Opcode> *message)
{
    const bool has_it = message && detail::type_of(*message) == Opcode;
    return has_it ? detail::Body<Opcode>::in(*message) : nullptr;
}

// The members of every handle that has sockets. A Config starts with the defaults. service() does
// the I/O, and by default does not wait. events() is a range that takes each waiting event.
#define SNISNET_SERVICED(Class, prefix, EventType)                                                 \
    struct Config : prefix##_config {                                                              \
        Config() { prefix##_config_init(this, sizeof(prefix##_config)); }                          \
    };                                                                                             \
    using Event = EventType;                                                                       \
    Class() = default;                                                                             \
    explicit Class(const prefix##_config &config) : Handle(prefix##_new, &config) {}               \
    Status service(std::int32_t timeout_ms = 0) { return prefix##_service(get(), timeout_ms); }    \
    auto events()                                                                                  \
    {                                                                                              \
        return detail::range<Event>([raw = get()](Event *to) { return prefix##_next_event(raw, to); }); \
    }                                                                                              \
    int fd() const { return prefix##_fd(get()); }                                                  \
    std::int32_t timeout_ms() const { return prefix##_timeout_ms(get()); }                         \
    Status wake() const { return prefix##_wake(get()); }                                           \
    Status set_log(snisnet_log_fn hook, void *user = nullptr)                                      \
    {                                                                                              \
        return prefix##_set_log(get(), hook, user);                                                \
    }

// A connection to a game server, and the client's copy of the world. See <snisnet/client.h>.
class Client : public detail::Handle<snisnet_client, snisnet_client_free> {
public:
    SNISNET_SERVICED(Client, snisnet_client, snisnet_client_event)

    Status status() const { return snisnet_client_status(get()); }
    // Leaves without blocking. Call it once a frame for as long as the result is again().
    Status close() { return snisnet_client_close(get()); }
    Status request(std::uint32_t opcode, std::uint32_t value = 0)
    {
        return snisnet_client_request(get(), opcode, value);
    }
    Status command(const char *text) { return snisnet_client_command(get(), text); }
    std::optional<snisnet_client_event> next_happening()
    {
        auto event = detail::sized<snisnet_client_event>();
        return detail::if_ok(snisnet_client_next_happening(get(), &event), event);
    }
    Status say(const char *text) { return snisnet_client_say(get(), text); }
    Status send(const snisnet_message &request) { return snisnet_client_send(get(), &request); }
    Status send(const snisnet_068_message &request)
    {
        return snisnet_068_client_send(get(), &request);
    }
    template <std::uint32_t Opcode> Status send(const Body<Opcode> &body)
    {
        return send(message<Opcode>(body));
    }

    // The members from here to object_at() are for SNIS068.
    Status send_text(std::uint32_t type, const char *text)
    {
        return snisnet_068_client_send_text(get(), type, text);
    }
    Status aim(double yaw, double pitch) { return snisnet_068_client_aim(get(), yaw, pitch); }
    Status select_object(std::uint32_t id) { return snisnet_068_client_select_object(get(), id); }
    Status select_waypoint(std::uint32_t row)
    {
        return snisnet_068_client_select_waypoint(get(), row);
    }
    Status add_waypoint(double x, double y, double z)
    {
        return snisnet_068_client_add_waypoint(get(), x, y, z);
    }
    Status send_voice(std::uint32_t destination, const void *packet, std::size_t length)
    {
        return snisnet_068_client_send_voice(get(), destination, packet, length);
    }
    template <std::uint32_t Type> std::optional<Body<Type>> state(std::size_t index = 0) const
    {
        auto found = message<Type>();
        snisnet_status status = snisnet_068_client_get_state(get(), Type, index, &found);
        return detail::if_ok(status, *detail::Body<Type>::in(found));
    }
    std::optional<snisnet_object> object_at(std::uint32_t id, double time) const
    {
        auto found = detail::sized<snisnet_object>();
        return detail::if_ok(snisnet_client_get_object_at(get(), id, time, &found), found);
    }

    // The state of the crew's ship, in either protocol.
    std::optional<snisnet_ship_state> ship() const
    {
        auto found = detail::sized<snisnet_ship_state>();
        return detail::if_ok(snisnet_client_get_ship(get(), &found), found);
    }
    // What any of the SNISNET_DISPLAY_ flags in `displays` shows, nearest first.
    std::vector<snisnet_contact> contacts(std::uint32_t displays = SNISNET_DISPLAY_ALL) const
    {
        return list<snisnet_contact>(snisnet_client_get_contacts, displays);
    }
    std::vector<snisnet_waypoint> waypoints() const
    {
        return list<snisnet_waypoint>(snisnet_client_get_waypoints);
    }
    std::vector<snisnet_star> stars() const { return list<snisnet_star>(snisnet_client_get_stars); }
    std::optional<snisnet_scan> scan(std::uint32_t id) const
    {
        auto found = detail::sized<snisnet_scan>();
        return detail::if_ok(snisnet_client_get_scan(get(), id, &found), found);
    }
    std::optional<snisnet_deck> deck() const
    {
        auto found = detail::sized<snisnet_deck>();
        return detail::if_ok(snisnet_client_get_deck(get(), &found), found);
    }
    std::optional<snisnet_mission> mission() const
    {
        auto found = detail::sized<snisnet_mission>();
        return detail::if_ok(snisnet_client_get_mission(get(), &found), found);
    }
    std::optional<snisnet_cipher> cipher() const
    {
        auto found = detail::sized<snisnet_cipher>();
        return detail::if_ok(snisnet_client_get_cipher(get(), &found), found);
    }
    // The crew's ship, exactly as a SNIS001 server sends it.
    std::optional<snisnet_ship> own_ship() const
    {
        snisnet_ship ship{};
        return detail::if_ok(snisnet_client_own_ship(get(), &ship), ship);
    }
    std::optional<snisnet_object> object(std::uint32_t id) const
    {
        auto found = detail::sized<snisnet_object>();
        return detail::if_ok(snisnet_client_get_object(get(), id, &found), found);
    }
    // A range over the objects whose kind is among the SNISNET_KIND_ flags in `kinds`.
    auto objects(std::uint32_t kinds = SNISNET_KINDS_OFF_DECK) const
    {
        return detail::range<snisnet_object>(
            [raw = get(), kinds, cursor = std::uint64_t{0}](snisnet_object *to) mutable {
                return snisnet_client_next_object(raw, kinds, &cursor, to);
            });
    }
    // The latest message with this opcode about an object: its update, or a partial update such as
    // SHIP_SDATA.
    template <std::uint32_t Opcode> std::optional<Body<Opcode>> latest(std::uint32_t id) const
    {
        auto found = message<Opcode>();
        snisnet_status status = get_message(id, Opcode, &found);
        return detail::if_ok(status, *detail::Body<Opcode>::in(found));
    }
    std::optional<snisnet_client_stats> stats() const
    {
        auto counters = detail::sized<snisnet_client_stats>();
        return detail::if_ok(snisnet_client_get_stats(get(), &counters), counters);
    }
    std::optional<snisnet_client_info> info() const
    {
        auto found = detail::sized<snisnet_client_info>();
        return detail::if_ok(snisnet_client_get_info(get(), &found), found);
    }

private:
    // Calls a function that fills an array: first for the count, and then for the items.
    template <class Item, class Fill, class... Arguments>
    std::vector<Item> list(Fill fill, Arguments... arguments) const
    {
        std::size_t count = 0;
        fill(get(), arguments..., nullptr, 0, &count);
        std::vector<Item> items(count, detail::sized<Item>());
        if (fill(get(), arguments..., items.data(), items.size(), &count) != SNISNET_OK)
            items.clear();
        return items;
    }
    snisnet_status get_message(std::uint32_t id, std::uint32_t opcode, snisnet_message *to) const
    {
        return snisnet_client_get_message(get(), id, opcode, to);
    }
    snisnet_status get_message(std::uint32_t id, std::uint32_t type, snisnet_068_message *to) const
    {
        return snisnet_068_client_get_message(get(), id, type, to);
    }
};

// A game server. See <snisnet/server.h>.
class Server : public detail::Handle<snisnet_server, snisnet_server_free> {
public:
    SNISNET_SERVICED(Server, snisnet_server, snisnet_server_event)

    // Ends the game without blocking. Call it once a frame for as long as the result is again().
    Status close() { return snisnet_server_close(get()); }
    snisnet_address address() const
    {
        snisnet_address found{};
        snisnet_server_address(get(), &found);
        return found;
    }

    // Adds an object, and returns its id.
    template <std::uint32_t Opcode>
    std::optional<std::uint32_t> add_object(const Body<Opcode> &update,
                                            std::uint32_t crew = SNISNET_EVERY_CREW)
    {
        const auto first = message<Opcode>(update);
        std::uint32_t id = SNISNET_NO_ID;
        if constexpr (std::is_same_v<Message<Opcode>, snisnet_message>)
            return detail::if_ok(snisnet_server_add_object(get(), &first, crew, &id), id);
        else
            return detail::if_ok(snisnet_068_server_add_object(get(), &first, crew, &id), id);
    }
    template <std::uint32_t Opcode> Status set_object(const Body<Opcode> &state)
    {
        return set_object(message<Opcode>(state));
    }
    Status set_object(const snisnet_message &change)
    {
        return snisnet_server_set_object(get(), &change);
    }
    Status set_object(const snisnet_068_message &change)
    {
        return snisnet_068_server_set_object(get(), &change);
    }
    Status delete_object(std::uint32_t id) { return snisnet_server_delete_object(get(), id); }
    auto objects() const { return detail::cursor_range(snisnet_server_next_object, get()); }
    // The latest message with this opcode that was set for an object: its update, SHIP_SDATA or
    // UPDATE_DAMAGE.
    template <std::uint32_t Opcode> std::optional<Body<Opcode>> latest(std::uint32_t id) const
    {
        Message<Opcode> found{};
        snisnet_status status;
        if constexpr (std::is_same_v<Message<Opcode>, snisnet_message>)
            status = snisnet_server_get_message(get(), id, Opcode, &found);
        else
            status = snisnet_068_server_get_message(get(), id, Opcode, &found);
        return detail::if_ok(status, *detail::Body<Opcode>::in(found));
    }
    Status set_paused(bool paused) { return snisnet_server_set_paused(get(), paused); }

    auto clients() const { return detail::cursor_range(snisnet_server_next_client, get()); }
    auto crews() const { return detail::cursor_range(snisnet_server_next_crew, get()); }
    std::optional<snisnet_server_crew> crew(std::uint32_t ship_id) const
    {
        auto found = detail::sized<snisnet_server_crew>();
        return detail::if_ok(snisnet_server_get_crew(get(), ship_id, &found), found);
    }
    std::optional<std::string> crew_key(const char *name, const char *password) const
    {
        char key[SNISNET_CREW_KEY_SIZE] = "";
        snisnet_status status = snisnet_server_crew_key(get(), name, password, key);
        return detail::if_ok(status, std::string(key));
    }
    // Adds a crew, and returns the id of its ship.
    std::optional<std::uint32_t> add_crew(const char *name, const char *key)
    {
        std::uint32_t id = SNISNET_NO_ID;
        return detail::if_ok(snisnet_server_add_crew(get(), name, key, &id), id);
    }
    Status keep_crew(std::uint32_t ship_id, bool keep = true)
    {
        return snisnet_server_keep_crew(get(), ship_id, keep);
    }
    Status remove_crew(std::uint32_t ship_id, const char *reason = nullptr)
    {
        return snisnet_server_remove_crew(get(), ship_id, reason);
    }

    Status send_all(const snisnet_message &event) { return snisnet_server_send_all(get(), &event); }
    Status send_crew(std::uint32_t ship_id, std::uint32_t roles, const snisnet_message &event)
    {
        return snisnet_server_send_crew(get(), ship_id, roles, &event);
    }
    Status send_client(std::uint64_t client, const snisnet_message &event)
    {
        return snisnet_server_send_client(get(), client, &event);
    }

    // The members from here to state() are for SNIS068.
    Status send_all(const snisnet_068_message &event)
    {
        return snisnet_068_server_send_all(get(), &event);
    }
    Status send_crew(std::uint32_t ship_id, std::uint32_t roles, const snisnet_068_message &event)
    {
        return snisnet_068_server_send_crew(get(), ship_id, roles, &event);
    }
    Status send_client(std::uint64_t client, const snisnet_068_message &event)
    {
        return snisnet_068_server_send_client(get(), client, &event);
    }
    Status set_interest(double near_distance, double horizon, std::uint32_t far_ticks)
    {
        return snisnet_068_server_set_interest(get(), near_distance, horizon, far_ticks);
    }
    template <std::uint32_t Type> Status overrule(std::uint32_t ship_id, const Body<Type> &with)
    {
        const snisnet_068_message made = message<Type>(with);
        return snisnet_068_server_overrule(get(), ship_id, &made);
    }
    template <std::uint32_t Type>
    std::optional<Body<Type>> state(std::uint32_t ship_id, std::size_t index = 0) const
    {
        auto found = message<Type>();
        snisnet_status status = snisnet_068_server_get_state(get(), ship_id, Type, index, &found);
        return detail::if_ok(status, *detail::Body<Type>::in(found));
    }

    Status allow_game_master(std::uint64_t client, bool allowed = true)
    {
        return snisnet_server_allow_game_master(get(), client, allowed);
    }
    Status kick(std::uint64_t client, const char *reason = nullptr)
    {
        return snisnet_server_kick(get(), client, reason);
    }
    std::optional<snisnet_server_stats> stats(std::uint64_t client = SNISNET_ALL_CLIENTS) const
    {
        auto counters = detail::sized<snisnet_server_stats>();
        return detail::if_ok(snisnet_server_get_stats(get(), client, &counters), counters);
    }
};

// Finds and advertises services on a LAN. See <snisnet/discovery.h>.
class Discovery : public detail::Handle<snisnet_discovery, snisnet_discovery_free> {
public:
    SNISNET_SERVICED(Discovery, snisnet_discovery, snisnet_discovery_event)

    // Starts advertising a service, and returns its id.
    std::optional<std::uint32_t> advertise(const char *type, const char *name, std::uint32_t port,
                                           std::uint32_t flags = 0)
    {
        std::uint32_t id = 0;
        return detail::if_ok(snisnet_discovery_advertise(get(), type, name, port, flags, &id), id);
    }
    // Starts a search, and returns its id.
    std::optional<std::uint32_t> find(const char *type, std::uint32_t expected_port = 0,
                                      std::uint32_t flags = 0)
    {
        std::uint32_t id = 0;
        return detail::if_ok(snisnet_discovery_find(get(), type, expected_port, flags, &id), id);
    }
    // A range over the services that a search currently knows.
    auto known(std::uint32_t search) const
    {
        return detail::range<Event>([raw = get(), search, index = std::size_t{0}](Event *to) mutable {
            return snisnet_discovery_known(raw, search, index++, to);
        });
    }
    Status rename(std::uint32_t service, const char *name)
    {
        return snisnet_discovery_rename(get(), service, name);
    }
    Status stop(std::uint32_t id) { return snisnet_discovery_stop(get(), id); }
};

// Runs a lobby. See <snisnet/lobby.h>.
class Lobby : public detail::Handle<snisnet_lobby, snisnet_lobby_free> {
public:
    SNISNET_SERVICED(Lobby, snisnet_lobby, snisnet_lobby_event)

    snisnet_address address() const
    {
        snisnet_address found{};
        snisnet_lobby_address(get(), &found);
        return found;
    }
};

// Fetches a lobby's list of servers.
class LobbyQuery : public detail::Handle<snisnet_lobby_query, snisnet_lobby_query_free> {
public:
    SNISNET_SERVICED(LobbyQuery, snisnet_lobby_query, snisnet_lobby_event)

    Status restart() { return snisnet_lobby_query_restart(get()); }
};

// Keeps a game server listed in a lobby.
class LobbyRegistration
    : public detail::Handle<snisnet_lobby_registration, snisnet_lobby_registration_free> {
public:
    SNISNET_SERVICED(LobbyRegistration, snisnet_lobby_registration, snisnet_lobby_event)

    Status set_connections(std::uint32_t count)
    {
        return snisnet_lobby_registration_set_connections(get(), count);
    }
};

#undef SNISNET_SERVICED

// Splits a stream of bytes into messages. See <snisnet/codec.h>.
class Decoder : public detail::Handle<snisnet_decoder, snisnet_decoder_free> {
public:
    // Creates a decoder for SNIS001. `sender` is SNISNET_FROM_CLIENT or SNISNET_FROM_SERVER.
    explicit Decoder(std::uint32_t sender) : Handle(snisnet_decoder_new, sender) {}
    // Creates a decoder for SNIS068.
    static Decoder snis068(std::uint32_t sender) { return {snisnet_068_decoder_new, sender}; }

    Status feed(const void *bytes, std::size_t length)
    {
        return snisnet_decoder_feed(get(), bytes, length);
    }
    Status next(snisnet_message &out) { return snisnet_decoder_next(get(), &out); }
    Status next(snisnet_068_message &out) { return snisnet_068_decoder_next(get(), &out); }
    Status finish() const { return snisnet_decoder_finish(get()); }

private:
    template <class Make> Decoder(Make make, std::uint32_t sender) : Handle(make, sender) {}
};

} // namespace snisnet

#pragma pop_macro("Status")

#endif
