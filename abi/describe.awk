# Reads the C headers, without comments, and writes a C program that prints their ABI, one fact a
# line. Compiling that program also shows that no growing struct has hidden padding.

function fact(format, values) { print "    printf(\"" format "\\n\"" values ");" }

function close_struct(    i, member, sum) {
    fact((grows ? "growing " : "") "struct " type " size %zu", ", sizeof(" type ")")
    for (i = 1; i <= fields; i++) {
        member = "sizeof(((" type " *)0)->" names[i] ")"
        sum = sum " + " member
        if (names[i] != "reserved")
            fact("field " type "." names[i] " offset %zu size %zu " kinds[i],
                 ", offsetof(" type ", " names[i] "), " member)
    }
    if (grows)
        print "    _Static_assert(sizeof(" type ") ==" sum ", \"hidden padding in " type "\");"
    type = ""
}

BEGIN { print "#include <stddef.h>\nint printf(const char *, ...);\nint main(void)\n{" }

/^#define [A-Z0-9_]+ [^ ]/ && $2 !~ /^SNISNET_(VERSION|CALL)/ {
    if ($3 ~ /^"/) fact("constant " $2 " %s", ", " $2)
    else fact("constant " $2 " %lld", ", (long long)" $2)
}
/^#/ || /^ *X\(/ || /^extern "C"/ || /^}$/ { next }

/^typedef struct .*[{]$/ { type = $(NF - 1); fields = grows = 0; next }
type && /^}/ { close_struct(); next }
type && /union [{]/ { first_in_union = fields + 1; next }
type && /^ +}/ {
    sub(/;/, "")
    for (i = first_in_union; i <= fields; i++) names[i] = $2 "." names[i]
    next
}
type {
    sub(/^ +/, ""); sub(/(\[.*)?;/, ""); match($0, /[a-z0-9_]+$/)
    names[++fields] = substr($0, RSTART)
    kinds[fields] = substr($0, 1, RSTART - 1); sub(/ $/, "", kinds[fields])
    grows = grows || names[fields] == "struct_size"
    next
}

# What is left declares a function, a variable or a type. Parameters' names are no part of the ABI.
{ sub(/SNISNET_CALL /, ""); declaration = declaration $0 }
/;$/ {
    gsub(/ +/, " ", declaration); gsub(/\(void\)/, "()", declaration)
    gsub(/\(\*[a-z_]+/, "&<", declaration)
    gsub(/ ?[a-z0-9_]+,/, ",", declaration); gsub(/ ?[a-z0-9_]+\)/, ")", declaration)
    gsub(/^extern |<|;/, "", declaration)
    fact("declaration " declaration)
    declaration = ""
}

END { print "    return 0;\n}" }
