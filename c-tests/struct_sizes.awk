# Prints STRUCT(type, FIELD(type, name), ...) for each struct that starts with struct_size.

/^typedef struct .*[{]$/ { type = $3; fields = ""; next }
type && /^}/ {
    if (fields ~ /struct_size/) print "STRUCT(" type fields ")"
    type = ""
}
type && /;$/ && !/^ *(\/\*|\*)/ {
    sub(/(\[.*)?;$/, "")
    match($0, /[a-z0-9_]+$/)
    fields = fields ", FIELD(" type ", " substr($0, RSTART) ")"
}
