-- Wireshark dissectors for SNIS001 and SSLP. Generated from the message table by `make generate`.
--
--     wireshark -X lua_script:snisnet.lua
--
-- A game is recognised on any port by its handshake. For a capture that starts later, use
-- "Decode As...". Filter with, for example, `snis001.ship.throttle > 200` or `sslp.name == "Boomer"`.

local VERSION_TAG = "SNIS001"
local SSLP_PORT, SSLP_LENGTH = 15367, 80

local BODIES = {
  ship = {
    { name = "id", size = 4, type = "uint32" },
    { name = "alive", size = 4, type = "uint32" },
    { name = "x", size = 4, type = "double", scale = 2000000, signed = true },
    { name = "y", size = 4, type = "double", scale = 2000000, signed = true },
    { name = "vx", size = 4, type = "double", scale = 2000000, signed = true },
    { name = "vy", size = 4, type = "double", scale = 2000000, signed = true },
    { name = "heading", size = 4, type = "double", scale = 360 },
    { name = "torpedoes", size = 4, type = "uint32" },
    { name = "power", size = 4, type = "uint32" },
    { name = "gun_heading", size = 4, type = "double", scale = 360 },
    { name = "sci_heading", size = 4, type = "double", scale = 360 },
    { name = "sci_beam_width", size = 4, type = "double", scale = 360 },
    { name = "tubes", size = 1, type = "uint8" },
    { name = "throttle", size = 1, type = "uint8" },
    { name = "rpm", size = 1, type = "uint8" },
    { name = "fuel", size = 4, type = "uint32" },
    { name = "temp", size = 1, type = "uint8" },
    { name = "pwr_maneuvering", size = 1, type = "uint8" },
    { name = "pwr_warp", size = 1, type = "uint8" },
    { name = "pwr_impulse", size = 1, type = "uint8" },
    { name = "pwr_sensors", size = 1, type = "uint8" },
    { name = "pwr_comms", size = 1, type = "uint8" },
    { name = "pwr_phaserbanks", size = 1, type = "uint8" },
    { name = "pwr_shields", size = 1, type = "uint8" },
    { name = "scizoom", size = 1, type = "uint8" },
    { name = "warpdrive", size = 1, type = "uint8" },
    { name = "requested_warpdrive", size = 1, type = "uint8" },
    { name = "requested_shield", size = 1, type = "uint8" },
    { name = "phaser_charge", size = 1, type = "uint8" },
    { name = "phaser_wavelength", size = 1, type = "uint8" },
  },
  place = {
    { name = "id", size = 4, type = "uint32" },
    { name = "x", size = 4, type = "double", scale = 2000000, signed = true },
    { name = "y", size = 4, type = "double", scale = 2000000, signed = true },
  },
  shot = {
    { name = "id", size = 4, type = "uint32" },
    { name = "ship_id", size = 4, type = "uint32" },
    { name = "x", size = 4, type = "double", scale = 2000000, signed = true },
    { name = "y", size = 4, type = "double", scale = 2000000, signed = true },
    { name = "vx", size = 4, type = "double", scale = 2000000, signed = true },
    { name = "vy", size = 4, type = "double", scale = 2000000, signed = true },
  },
  login = {
    { name = "role", size = 4, type = "uint32" },
    { name = "shipname", size = 20, type = "string" },
    { name = "password", size = 20, type = "string" },
  },
  welcome = {
    { name = "ship_id", size = 4, type = "uint32" },
  },
  nudge = {
    { name = "direction", size = 1, type = "uint8" },
  },
  target = {
    { name = "id", size = 4, type = "uint32" },
  },
  explosion = {
    { name = "id", size = 4, type = "uint32" },
    { name = "x", size = 4, type = "double", scale = 2000000, signed = true },
    { name = "y", size = 4, type = "double", scale = 2000000, signed = true },
    { name = "nsparks", size = 2, type = "uint16" },
    { name = "velocity", size = 2, type = "uint16" },
    { name = "time", size = 2, type = "uint16" },
  },
  sound = {
    { name = "sound", size = 2, type = "uint16" },
  },
  computer_ship = {
    { name = "id", size = 4, type = "uint32" },
    { name = "alive", size = 4, type = "uint32" },
    { name = "x", size = 4, type = "double", scale = 2000000, signed = true },
    { name = "y", size = 4, type = "double", scale = 2000000, signed = true },
    { name = "speed", size = 4, type = "double", scale = 2000000 },
    { name = "heading", size = 4, type = "double", scale = 360 },
    { name = "victim", size = 4, type = "uint32" },
  },
  science = {
    { name = "id", size = 4, type = "uint32" },
    { name = "subclass", size = 1, type = "uint8" },
    { name = "shield_strength", size = 1, type = "uint8" },
    { name = "shield_wavelength", size = 1, type = "uint8" },
    { name = "shield_width", size = 1, type = "uint8" },
    { name = "shield_depth", size = 1, type = "uint8" },
    { name = "name", size = 20, type = "string" },
  },
  setting = {
    { name = "ship_id", size = 4, type = "uint32" },
    { name = "value", size = 1, type = "uint8" },
  },
  onscreen = {
    { name = "display_mode", size = 1, type = "uint8" },
  },
  damage = {
    { name = "id", size = 4, type = "uint32" },
    { name = "shields", size = 1, type = "uint8" },
    { name = "impulse", size = 1, type = "uint8" },
    { name = "warp", size = 1, type = "uint8" },
    { name = "torpedo_tubes", size = 1, type = "uint8" },
    { name = "phaser_banks", size = 1, type = "uint8" },
    { name = "sensors", size = 1, type = "uint8" },
    { name = "comms", size = 1, type = "uint8" },
  },
  point = {
    { name = "x", size = 4, type = "double", scale = 2000000, signed = true },
    { name = "y", size = 4, type = "double", scale = 2000000, signed = true },
  },
  respawn = {
    { name = "seconds", size = 1, type = "uint8" },
  },
  netstats = {
    { name = "bytes_sent", size = 8, type = "uint64" },
    { name = "bytes_received", size = 8, type = "uint64" },
    { name = "elapsed_seconds", size = 4, type = "uint32" },
  },
  comms = {
    { name = "length", size = 1, type = "uint8", count = true },
    { name = "text", size = 1, type = "string", list = true },
  },
  warp_limbo = {
    { name = "frames", size = 2, type = "uint16" },
  },
  demon_command = {
    { name = "command", size = 1, type = "uint8" },
    { name = "x", size = 4, type = "uint32" },
    { name = "y", size = 4, type = "uint32" },
    { name = "n_attackers", size = 1, type = "uint8", count = true },
    { name = "n_victims", size = 1, type = "uint8", count = true },
    { name = "attackers", size = 4, type = "uint32", list = true },
    { name = "victims", size = 4, type = "uint32", list = true },
  },
  nebula = {
    { name = "id", size = 4, type = "uint32" },
    { name = "x", size = 4, type = "double", scale = 2000000, signed = true },
    { name = "y", size = 4, type = "double", scale = 2000000, signed = true },
    { name = "radius", size = 4, type = "double", scale = 2000000, signed = true },
  },
  deck_object = {
    { name = "id", size = 4, type = "uint32" },
    { name = "ship_id", size = 4, type = "uint32" },
    { name = "type", size = 4, type = "uint32" },
    { name = "x", size = 4, type = "double", scale = 800, signed = true },
    { name = "y", size = 4, type = "double", scale = 1800, signed = true },
    { name = "velocity", size = 4, type = "double", scale = 800, signed = true },
    { name = "heading", size = 4, type = "double", scale = 360, signed = true },
  },
  deck_socket = {
    { name = "id", size = 4, type = "uint32" },
    { name = "ship_id", size = 4, type = "uint32" },
    { name = "type", size = 4, type = "uint32" },
    { name = "x", size = 4, type = "double", scale = 800, signed = true },
    { name = "y", size = 4, type = "double", scale = 1800, signed = true },
    { name = "contents_id", size = 4, type = "uint32" },
    { name = "system", size = 1, type = "uint8" },
    { name = "part", size = 1, type = "uint8" },
  },
}

local MESSAGES = {
  [100] = { name = "UPDATE_SHIP", body = BODIES.ship },
  [101] = { name = "UPDATE_STARBASE", body = BODIES.place },
  [102] = { name = "UPDATE_LASER", body = BODIES.shot },
  [103] = { name = "UPDATE_TORPEDO", body = BODIES.shot },
  [104] = { name = "UPDATE_PLAYER", body = BODIES.login },
  [106] = { name = "ID_CLIENT_SHIP", body = BODIES.welcome },
  [107] = { name = "UPDATE_PLANET", body = BODIES.place },
  [108] = { name = "REQUEST_YAW", body = BODIES.nudge },
  [109] = { name = "REQUEST_THRUST", body = BODIES.nudge },
  [110] = { name = "REQUEST_GUNYAW", body = BODIES.nudge },
  [111] = { name = "REQUEST_TORPEDO", body = {} },
  [112] = { name = "DELETE_OBJECT", body = BODIES.target },
  [113] = { name = "UPDATE_EXPLOSION", body = BODIES.explosion },
  [114] = { name = "PLAY_SOUND", body = BODIES.sound },
  [115] = { name = "REQUEST_SCIYAW", body = BODIES.nudge },
  [116] = { name = "REQUEST_SCIBEAMWIDTH", body = BODIES.nudge },
  [117] = { name = "UPDATE_SHIP2", body = BODIES.ship },
  [118] = { name = "ECON_UPDATE_SHIP", body = BODIES.computer_ship },
  [119] = { name = "REQUEST_SHIP_SDATA", body = BODIES.target },
  [120] = { name = "SHIP_SDATA", body = BODIES.science },
  [121] = { name = "LOAD_TORPEDO", body = {} },
  [123] = { name = "REQUEST_THROTTLE", body = BODIES.setting },
  [124] = { name = "REQUEST_MANEUVERING_PWR", body = BODIES.setting },
  [125] = { name = "REQUEST_WARP_PWR", body = BODIES.setting },
  [126] = { name = "REQUEST_IMPULSE_PWR", body = BODIES.setting },
  [127] = { name = "REQUEST_SHIELDS_PWR", body = BODIES.setting },
  [128] = { name = "REQUEST_COMMS_PWR", body = BODIES.setting },
  [129] = { name = "REQUEST_SENSORS_PWR", body = BODIES.setting },
  [130] = { name = "REQUEST_PHASERBANKS_PWR", body = BODIES.setting },
  [131] = { name = "REQUEST_SCIZOOM", body = BODIES.setting },
  [132] = { name = "REQUEST_WARPDRIVE", body = BODIES.setting },
  [133] = { name = "ENGAGE_WARP", body = BODIES.setting },
  [134] = { name = "ROLE_ONSCREEN", body = BODIES.onscreen },
  [135] = { name = "SCI_SELECT_TARGET", body = BODIES.target },
  [136] = { name = "UPDATE_DAMAGE", body = BODIES.damage },
  [137] = { name = "REQUEST_LASER", body = {} },
  [138] = { name = "REQUEST_LASER_WAVELENGTH", body = BODIES.setting },
  [139] = { name = "SCI_SELECT_COORDS", body = BODIES.point },
  [140] = { name = "REQUEST_SHIELD", body = BODIES.setting },
  [141] = { name = "UPDATE_RESPAWN_TIME", body = BODIES.respawn },
  [142] = { name = "UPDATE_NETSTATS", body = BODIES.netstats },
  [143] = { name = "COMMS_TRANSMISSION", body = BODIES.comms },
  [144] = { name = "WARP_LIMBO", body = BODIES.warp_limbo },
  [145] = { name = "DEMON_COMMAND", body = BODIES.demon_command },
  [146] = { name = "UPDATE_NEBULA", body = BODIES.nebula },
  [147] = { name = "DAMCON_OBJ_UPDATE", body = BODIES.deck_object },
  [148] = { name = "REQUEST_ROBOT_YAW", body = BODIES.nudge },
  [149] = { name = "REQUEST_ROBOT_THRUST", body = BODIES.nudge },
  [150] = { name = "DAMCON_SOCKET_UPDATE", body = BODIES.deck_socket },
  [65535] = { name = "NOOP", body = {} },
  [105] = { name = "ACK_PLAYER" },
  [122] = { name = "REQUEST_PHASER" },
  [200] = { name = "POS_SHIP" },
  [201] = { name = "POS_STARBASE" },
  [202] = { name = "POS_LASER" },
}

local snis = Proto("snis001", "Space Nerds In Space (SNIS001)")
local opcode_names = {}
for opcode, message in pairs(MESSAGES) do
  opcode_names[opcode] = message.name
end
local version_field = ProtoField.string("snis001.version", "version")
local opcode_field = ProtoField.uint16("snis001.opcode", "opcode", base.DEC, opcode_names)
local unknown_opcode = ProtoExpert.new("snis001.unknown_opcode",
  "This opcode has no known length", expert.group.MALFORMED, expert.severity.ERROR)
snis.experts = { unknown_opcode }

local fields = { version_field, opcode_field }
for body_name, body in pairs(BODIES) do
  for _, field in ipairs(body) do
    field.proto = ProtoField[field.type]("snis001." .. body_name .. "." .. field.name, field.name)
    table.insert(fields, field.proto)
  end
end
snis.fields = fields

-- Where each field of a body starts and how long it is, and where the body ends. Returns nothing
-- until the counts of its lists have arrived.
local function lay_out(body, buffer, at)
  local spans, counts = {}, {}
  for index, field in ipairs(body) do
    if field.count then
      if at >= buffer:len() then
        return
      end
      table.insert(counts, buffer(at, 1):uint())
    end
    local size = field.list and field.size * table.remove(counts, 1) or field.size
    spans[index] = { at = at, size = size }
    at = at + size
  end
  return spans, at
end

local function add_field(tree, field, range)
  if field.scale then
    local raw = field.signed and range:int() or range:uint()
    local steps = field.signed and 2147483647 or 4294967295
    tree:add(field.proto, range, (raw + 0.0) * field.scale / steps)
  elseif field.list and field.type == "uint32" then
    for at = 0, range:len() - 1, field.size do
      tree:add(field.proto, range(at, field.size))
    end
  else
    tree:add(field.proto, range)
  end
end

-- Returns where the next message starts and this one's name, or nothing if more bytes are needed.
local function dissect_message(buffer, at, tree)
  if buffer:len() - at < 2 then
    return
  end
  if buffer:raw(at, 2) == VERSION_TAG:sub(1, 2) then
    if buffer:len() - at < #VERSION_TAG then
      return
    end
    tree:add(snis, buffer(at, #VERSION_TAG)):add(version_field, buffer(at, #VERSION_TAG))
    return at + #VERSION_TAG, VERSION_TAG
  end
  local message = MESSAGES[buffer(at, 2):uint()]
  if not (message and message.body) then
    tree:add(snis, buffer(at)):add(opcode_field, buffer(at, 2)):add_proto_expert_info(unknown_opcode)
    return buffer:len(), "unknown opcode"
  end
  local spans, finish = lay_out(message.body, buffer, at + 2)
  if not spans or finish > buffer:len() then
    return
  end
  local item = tree:add(snis, buffer(at, finish - at), "SNIS001 " .. message.name)
  item:add(opcode_field, buffer(at, 2))
  for index, field in ipairs(message.body) do
    if spans[index].size > 0 then
      add_field(item, field, buffer(spans[index].at, spans[index].size))
    end
  end
  return finish, message.name
end

function snis.dissector(buffer, info, tree)
  local at, names, seen = 0, {}, {}
  while at < buffer:len() do
    local finish, name = dissect_message(buffer, at, tree)
    if not finish then
      info.desegment_offset, info.desegment_len = at, DESEGMENT_ONE_MORE_SEGMENT
      break
    end
    if not seen[name] then
      seen[name] = true
      table.insert(names, name)
    end
    at = finish
  end
  info.cols.protocol, info.cols.info = "SNIS001", table.concat(names, ", ")
  return buffer:len()
end

snis:register_heuristic("tcp", function(buffer, info, tree)
  if buffer:len() < #VERSION_TAG or buffer:raw(0, #VERSION_TAG) ~= VERSION_TAG then
    return false
  end
  info.conversation = snis
  snis.dissector(buffer, info, tree)
  return true
end)
DissectorTable.get("tcp.port"):add_for_decode_as(snis)

local sslp = Proto("sslp", "Simple Service Location Protocol")
local sslp_fields = {
  version = ProtoField.uint32("sslp.version", "version"),
  message = ProtoField.string("sslp.message", "message"),
  port = ProtoField.uint16("sslp.port", "port"),
  swapped = ProtoField.uint16("sslp.port_little_endian", "port, if sent little-endian"),
  type = ProtoField.string("sslp.type", "type"),
  name = ProtoField.string("sslp.name", "name"),
}
sslp.fields = sslp_fields

function sslp.dissector(buffer, info, tree)
  if buffer:len() < SSLP_LENGTH or buffer:raw(0, 4) ~= "sslp" then
    return 0
  end
  local item = tree:add(sslp, buffer(0, SSLP_LENGTH))
  item:add(sslp_fields.version, buffer(4, 4))
  item:add(sslp_fields.message, buffer(8, 4))
  item:add(sslp_fields.port, buffer(12, 2))
  item:add_le(sslp_fields.swapped, buffer(12, 2))
  item:add(sslp_fields.type, buffer(16, 32))
  item:add(sslp_fields.name, buffer(48, 32))
  info.cols.protocol = "SSLP"
  info.cols.info = buffer(8, 4):string():upper() .. " " .. buffer(16, 32):string()
  return SSLP_LENGTH
end

-- Answers travel between ephemeral ports, so the magic number counts as well as the port.
DissectorTable.get("udp.port"):add(SSLP_PORT, sslp)
sslp:register_heuristic("udp", function(buffer, info, tree)
  return sslp.dissector(buffer, info, tree) > 0
end)
