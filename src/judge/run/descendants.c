#include "judge/run/descendants.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    pid_t parent;
    uint64_t cpu_ticks; /* with those of the children that it has reaped */
    uint64_t resident_pages;
} ProcessStatus;

/* Returns the ids of all processes. /proc lists them in ascending order. */
static Buffer list_processes(void)
{
    Buffer pids = {0};
    DIR *processes = opendir("/proc");
    if (!processes)
        return pids;
    for (const struct dirent *entry; (entry = readdir(processes));) {
        pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);
        if (pid > 0)
            buffer_add_bytes(&pids, &pid, sizeof pid);
    }
    closedir(processes);
    return pids;
}

static size_t pid_count(const Buffer *pids)
{
    return pids->length / sizeof(pid_t);
}

static pid_t pid_at(const Buffer *pids, size_t index)
{
    return ((const pid_t *)pids->bytes)[index];
}

/* Returns false if the process has gone. */
static bool read_status(pid_t pid, ProcessStatus *status)
{
    /* The numbers of the fields, as in proc(5). */
    enum { PPID = 4, UTIME = 14, STIME, CUTIME, CSTIME, RSS = 24 };
    char text[1024];
    snprintf(text, sizeof text, "/proc/%d/stat", pid);
    FILE *stat = fopen(text, "re");
    if (!stat)
        return false;
    text[fread(text, 1, sizeof text - 1, stat)] = '\0';
    fclose(stat);
    /* "PID (NAME) S PPID ...", where NAME may hold anything. */
    char *at = strrchr(text, ')');
    if (!at || strlen(at) < sizeof ") S")
        return false;
    at += strlen(") S");
    uint64_t fields[RSS + 1];
    for (int field = PPID; field <= RSS; field++)
        fields[field] = strtoull(at, &at, 10);
    *status = (ProcessStatus){(pid_t)fields[PPID],
                              fields[UTIME] + fields[STIME] + fields[CUTIME] + fields[CSTIME],
                              fields[RSS]};
    return true;
}

bool descendants_open(Descendants *descendants)
{
    descendants->strangers = list_processes();
    return prctl(PR_SET_CHILD_SUBREAPER, 1) == 0;
}

void descendants_close(Descendants *descendants)
{
    buffer_free(&descendants->strangers);
}

static int compare_pids(const void *a, const void *b)
{
    return *(const pid_t *)a - *(const pid_t *)b;
}

static bool is_stranger(const Descendants *descendants, pid_t pid)
{
    const Buffer *strangers = &descendants->strangers;
    return strangers->bytes &&
           bsearch(&pid, strangers->bytes, pid_count(strangers), sizeof pid, compare_pids);
}

typedef enum { KIN_DESCENDANT, KIN_STRANGER, KIN_UNKNOWN } Kinship;

/* Follows the chain of parents. It is unknown if one of them ends meanwhile. */
static Kinship kinship_of(const Descendants *descendants, pid_t pid, ProcessStatus *status)
{
    if (pid == 0 || is_stranger(descendants, pid))
        return KIN_STRANGER;
    if (!read_status(pid, status))
        return KIN_UNKNOWN;
    return status->parent == getpid()
               ? KIN_DESCENDANT
               : kinship_of(descendants, status->parent, &(ProcessStatus){0});
}

static uint64_t microseconds(struct timeval time)
{
    return (uint64_t)time.tv_sec * 1000000 + (uint64_t)time.tv_usec;
}

static bool has_children(void)
{
    siginfo_t info;
    return waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0;
}

Consumption descendants_measure(Descendants *descendants)
{
    uint64_t ticks = 0;
    uint64_t pages = 0;
    Buffer pids = has_children() ? list_processes() : (Buffer){0};
    Buffer strangers = {0};
    for (size_t i = 0; i < pid_count(&pids); i++) {
        pid_t pid = pid_at(&pids, i);
        ProcessStatus status;
        Kinship kinship = kinship_of(descendants, pid, &status);
        if (kinship == KIN_STRANGER)
            buffer_add_bytes(&strangers, &pid, sizeof pid);
        if (kinship == KIN_DESCENDANT) {
            ticks += status.cpu_ticks;
            pages += status.resident_pages;
        }
    }
    buffer_free(&pids);
    buffer_free(&descendants->strangers);
    descendants->strangers = strangers;

    struct rusage reaped = {0};
    getrusage(RUSAGE_CHILDREN, &reaped);
    uint64_t resident_kib = pages * (uint64_t)sysconf(_SC_PAGESIZE) / 1024;
    uint64_t reaped_peak_kib = (uint64_t)reaped.ru_maxrss;
    return (Consumption){
        .cpu_us = ticks * 1000000 / (uint64_t)sysconf(_SC_CLK_TCK) + microseconds(reaped.ru_utime) +
                  microseconds(reaped.ru_stime),
        .memory_kib = resident_kib > reaped_peak_kib ? resident_kib : reaped_peak_kib,
    };
}

/* Returns whether it could kill any. The id of a child that is not yet reaped cannot have passed to
 * another process, so only children are safe to kill by id. */
static bool kill_children(void)
{
    bool killed = false;
    Buffer pids = list_processes();
    for (size_t i = 0; i < pid_count(&pids); i++) {
        ProcessStatus status;
        if (read_status(pid_at(&pids, i), &status) && status.parent == getpid())
            killed |= kill(pid_at(&pids, i), SIGKILL) == 0;
    }
    buffer_free(&pids);
    return killed;
}

/* The children of each one killed become the caller's in turn, until there are none. */
void descendants_kill(void)
{
    /* The first process of a sandbox sees only its own descendants, and can kill them at one
     * stroke, which even a program that forks without end cannot outrun. */
    if (getpid() == 1)
        kill(-1, SIGKILL);
    for (;;) {
        pid_t reaped = waitpid(-1, NULL, WNOHANG);
        if (reaped < 0 || (reaped == 0 && (!kill_children() || wait(NULL) < 0)))
            return;
    }
}
