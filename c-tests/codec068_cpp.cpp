// The C++ layer's typed messages, for both generations side by side.

#include "check.h"

#include <snisnet/snisnet.hpp>
#include <type_traits>

static_assert(std::is_same_v<snisnet::Body<SNISNET_068_UPDATE_SHIP>, snisnet_068_ship>);
static_assert(std::is_same_v<snisnet::Body<SNISNET_OP_UPDATE_SHIP>, snisnet_ship>);

int main()
{
    const auto throttle = snisnet::message<SNISNET_068_SET_THROTTLE>({ 7, 200 });
    CHECK(snisnet::get_if<SNISNET_068_SET_THROTTLE>(&throttle)->value == 200);
    CHECK(!snisnet::get_if<SNISNET_068_SET_SHIELD>(&throttle));
    CHECK(!snisnet::get_if<SNISNET_068_SET_SHIELD>(nullptr));
    CHECK(snisnet::message<SNISNET_068_LOAD_TORPEDO>().type == SNISNET_068_LOAD_TORPEDO);
    CHECK(snisnet::message<SNISNET_OP_LOAD_TORPEDO>().opcode == SNISNET_OP_LOAD_TORPEDO);

    const auto line = snisnet::text<SNISNET_068_CONSOLE_TEXT>("ready", { SNISNET_068_COLOR_RED, 0, "" });
    CHECK(line && !snisnet::text<SNISNET_068_SWITCH_SERVER>("a name of over nineteen bytes"));
    unsigned char bytes[SNISNET_068_MAX_MESSAGE_LENGTH];
    size_t length;
    OK(snisnet_068_message_encode(&*line, bytes, sizeof bytes, &length));

    auto decoder = snisnet::Decoder::snis068(SNISNET_FROM_SERVER);
    snisnet_068_message message;
    snisnet_message old;
    CHECK(decoder.feed(bytes, length) && decoder.next(old).failed() && decoder.next(message));
    const auto *console = snisnet::get_if<SNISNET_068_CONSOLE_TEXT>(&message);
    CHECK(console->color == SNISNET_068_COLOR_RED && strcmp(console->text, "ready") == 0);
    CHECK(decoder.next(message).again() && decoder.finish());
    return 0;
}
