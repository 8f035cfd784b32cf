/* The game servers' log. */

#include "check.h"

#include <errno.h>
#include <snisnet/ssgl.h>
#include <unistd.h>

/* The next line is this text, after a time such as "2013-01-02 03:04:05.000006: ". */
static void expect_line(FILE *log, const char *text)
{
    char line[8192];
    struct tm at = {0};
    int micros, length = 0;
    CHECK(fgets(line, sizeof line, log));
    CHECK(sscanf(line, "%4d-%2d-%2d %2d:%2d:%2d.%6d: %n", &at.tm_year, &at.tm_mon, &at.tm_mday,
                 &at.tm_hour, &at.tm_min, &at.tm_sec, &micros, &length) == 7);
    CHECK(length == 28 && strcmp(line + length, text) == 0);
    at.tm_year -= 1900;
    at.tm_mon -= 1;
    CHECK(labs(mktime(&at) - time(NULL)) < 600);
}

int main(void)
{
    setenv("TZ", "EAST-5", 1);
    tzset();
    unsetenv("SSGL_LOG_LEVEL");
    unsetenv("TEST_LOG");

    ssgl_log(SSGL_ERROR, "with no log open, this is discarded\n");
    ssgl_close_logfile();
    CHECK(ssgl_open_logfile(NULL) == 1);
    setenv("TEST_LOG", "/dev/null/log", 1);
    CHECK(ssgl_open_logfile("TEST_LOG") == 1 && errno == ENOTDIR && !ssgl_logfile);
    ssgl_log(SSGL_ERROR, "and so is this\n");
    unsetenv("TEST_LOG");
    CHECK(ssgl_open_logfile("TEST_LOG") == 0 && ssgl_logfile);

    char path[] = "/tmp/ssgl-log-XXXXXX";
    FILE *log = fdopen(mkstemp(path), "r");
    setenv("TEST_LOG", path, 1);
    CHECK(ssgl_open_logfile("TEST_LOG") == 0);
    ssgl_log(SSGL_INFO, "below the threshold\n");
    errno = EDOM;
    ssgl_log(SSGL_WARN, "%s %d %.2f %d %d %d %lld\n", "mixed", 1, 2.5, 3, 4, 5, 1LL << 40);
    CHECK(errno == EDOM);
    expect_line(log, "mixed 1 2.50 3 4 5 1099511627776\n");

    setenv("SSGL_LOG_LEVEL", "1", 1);
    CHECK(ssgl_open_logfile("TEST_LOG") == 0);
    unlink(path);
    expect_line(log, "ssgl log level set to 1\n");
    char wide[5002];
    snprintf(wide, sizeof wide, "%05000d\n", 7);
    ssgl_log(SSGL_INFO, "%s", wide);
    expect_line(log, wide);
    ssgl_log_text(SSGL_INFO, NULL);
    ssgl_log_text(SSGL_INFO, "100%s as it stands\n");
    expect_line(log, "100%s as it stands\n");

    ssgl_set_log_level(SSGL_ERROR);
    ssgl_log(SSGL_WARN, "below the new threshold\n");
    ssgl_close_logfile();
    ssgl_log(SSGL_ERROR, "after closing\n");
    expect_line(log, "ssgl log level set to 3\n");
    CHECK(!ssgl_logfile && fgetc(log) == EOF);
    fclose(log);

    ssgl_logfile = log = tmpfile();
    ssgl_log(SSGL_ERROR, "to the program's own stream");
    ssgl_close_logfile();
    rewind(log);
    expect_line(log, "to the program's own stream");
    fclose(log);
    return 0;
}
