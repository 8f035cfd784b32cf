# Reads lines of implementation, operation, format, nanoseconds and checksum. Prints the best times
# for the game's mix of formats and for the most common ones, and writes the times of every format
# to the file named by `all`.

function row(name,    text) {
    text = sprintf("%-44.44s %9.1f %9.1f", name, best[name, "snisnet"], best[name, "inline"])
    return compared ? text sprintf(" %9.1f %8.2fx", best[name, "original"], ratio(name)) : text
}

function ratio(name) { return best[name, "original"] / best[name, "snisnet"] }

{
    name = $2 " " $3
    if (!(name in checksum)) { order[count++] = name; checksum[name] = $5 }
    if (checksum[name] != $5) { print $1 " gave different results for " name; failed = 1; exit 1 }
    if (!((name, $1) in best) || $4 < best[name, $1]) best[name, $1] = $4
    if ($1 == "original") compared = 1
}

END {
    if (failed) exit 1
    heading = sprintf("%-44s %9s %9s", "ns per message", "snisnet", "inline C")
    if (compared) heading = heading sprintf(" %9s %9s", "original", "speed-up")
    print heading
    print heading > all
    for (i = 0; i < count; i++) {
        name = order[i]
        print row(name) > all
        if (name ~ / (mix|b?wwSSS(Qbbb)?)$/) print row(name)
        split(name, words, " ")
        if (compared && (!(words[1] in worst) || ratio(name) < ratio(worst[words[1]])))
            worst[words[1]] = name
    }
    if (compared) print "least speed-up:\n" row(worst["append"]) "\n" row(worst["extract"])
    print "every format: " all
}
