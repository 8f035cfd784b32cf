# Turns formats.tsv into C macros. FORMATS(X) lists each format of SNIS001 and SNIS068 once, with
# how often the SNIS068 game appends and extracts it. FIELDS_format(X) lists the fields of one
# format.

NR > 1 {
    if (!($2 in appends)) order[count++] = $2
    appends[$2] += $1 == "today" ? $4 : 0
    extracts[$2] += $1 == "today" ? $6 : 0
}

END {
    for (i = 0; i < count; i++) {
        format = fields = order[i]
        gsub(/B8|./, " X(&)", fields)
        print "#define FIELDS_" format "(X)" fields
        list = list " \\\n    X(" format ", " appends[format] ", " extracts[format] ", " \
            (format !~ /[rs]/) ")"
    }
    print "#define FORMATS(X)" list
}
