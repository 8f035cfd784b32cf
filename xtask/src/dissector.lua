-- Wireshark dissectors for SNIS001 and SSLP. Generated from the message table by `make generate`.
--
--     wireshark -X lua_script:snisnet.lua
--
-- A game is recognised on any port by its handshake. For a capture that starts later, use
-- "Decode As...". Filter with, for example, `snis001.ship.throttle > 200` or `sslp.name == "Boomer"`.

-- @TABLES@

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
