# Turns formats.tsv into C macros: FORMATS(X) lists every format of both revisions once, with how
# often today's game appends and extracts it, and FIELDS_format(X) lists the fields of one.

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
