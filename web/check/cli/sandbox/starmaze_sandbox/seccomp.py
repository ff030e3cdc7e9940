"""Linux on x86-64 and ARM64: the kernel refuses every system call but those that computing needs."""

from __future__ import annotations

import errno
import os
import signal
import struct
import sys
from typing import Any

# Each machine's column in the tables below, and its AUDIT_ARCH.
MACHINES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}

# Each is name:number on x86-64:number on ARM64, which lacks the oldest.
ALLOWED = (
    # Descriptors
    """
    read:0:63 write:1:64 readv:19:65 writev:20:66 pread64:17:67 pwrite64:18:68 lseek:8:62 close:3:57 dup:32:23
    dup2:33: dup3:292:24 fcntl:72:25 pipe2:293:59 fsync:74:82 ftruncate:77:46 poll:7: ppoll:271:73 select:23:
    pselect6:270:72 epoll_create1:291:20 epoll_ctl:233:21 epoll_wait:232: epoll_pwait:281:22 socketpair:53:199
    getsockname:51:204
    """
    # Files, among which Landlock chooses
    """
    open:2: openat:257:56 stat:4: lstat:6: fstat:5:80 newfstatat:262:79 statx:332:291 access:21: faccessat:269:48
    readlink:89: readlinkat:267:78 getdents64:217:61 getcwd:79:17 chdir:80:49 mkdir:83: mkdirat:258:34 rmdir:84:
    unlink:87: unlinkat:263:35 rename:82: renameat:264:38
    """
    # Memory
    """
    brk:12:214 mmap:9:222 mremap:25:216 munmap:11:215 mprotect:10:226 madvise:28:233
    """
    # Threads, signals and time
    """
    futex:202:98 set_robust_list:273:99 rseq:334:293 sched_yield:24:124 sched_getaffinity:204:123 exit:60:93
    exit_group:231:94 rt_sigaction:13:134 rt_sigprocmask:14:135 rt_sigreturn:15:139 sigaltstack:131:132
    restart_syscall:219:128 alarm:37: setitimer:38:103 nanosleep:35:101 clock_nanosleep:230:115 clock_gettime:228:113
    clock_getres:229:114 gettimeofday:96:169 times:100:153
    """
    # Facts about itself
    """
    getpid:39:172 getppid:110:173 gettid:186:178 getuid:102:174 geteuid:107:175 getgid:104:176 getegid:108:177
    getrusage:98:165 getrlimit:97:163 getrandom:318:278 uname:63:160 sysinfo:99:179
    """
)
CLONE, IOCTL, PRLIMIT = (56, 220), (16, 29), (302, 261)
CLONE_THREAD, FIONBIO, FIOCLEX = 0x10000, 0x5421, 0x5451

SET_DEATH_SIGNAL, SET_SECCOMP, SET_NO_NEW_PRIVILEGES, FILTER_MODE = 1, 22, 38, 2
LOAD, IF_EQUAL, IF_ANY_BIT, RETURN = 0x20, 0x15, 0x45, 0x06
# Offsets in struct seccomp_data. An argument takes eight bytes, the lower half first.
NUMBER, ARCHITECTURE, ARGUMENTS = 0, 4, 16


def instruction(code: int, value: int, skip_if_so: int = 0, skip_if_not: int = 0) -> list[bytes]:
    return [struct.pack("=HBBI", code, skip_if_so, skip_if_not, value)]


def when(value: int, then: list[bytes], test: int = IF_EQUAL) -> list[bytes]:
    return instruction(test, value, skip_if_not=len(then)) + then


def filter_for(column: int, architecture: int) -> list[bytes]:
    allow = instruction(RETURN, 0x7FFF0000)
    # Told that a call does not exist, libraries fall back on an older one.
    refuse = instruction(RETURN, 0x50000 | errno.ENOSYS)

    def argument(index: int, half: int = 0) -> list[bytes]:
        return instruction(LOAD, ARGUMENTS + 8 * index + 4 * half)

    rules = instruction(LOAD, ARCHITECTURE) + instruction(IF_EQUAL, architecture, skip_if_so=1) + refuse
    rules += instruction(LOAD, NUMBER)
    for entry in ALLOWED.split():
        if number := entry.split(":")[1 + column]:
            rules += when(int(number), allow)
    # Threads, but no processes.
    rules += when(CLONE[column], argument(0) + when(CLONE_THREAD, allow, IF_ANY_BIT) + refuse)
    rules += when(IOCTL[column], argument(1) + when(FIONBIO, allow) + when(FIOCLEX, allow) + refuse)
    # Limits may be read but not set, since root could raise them.
    rules += when(PRLIMIT[column], argument(2) + when(0, argument(2, half=1) + when(0, allow)) + refuse)
    return rules + refuse


def control(libc: Any, *arguments: int) -> None:
    from ctypes import c_ulong

    libc.prctl(*map(c_ulong, (*arguments, 0, 0, 0)[:5]))


def give_up_privileges(libc: Any) -> None:
    """Landlock and the filter both ask for this first. The process also ends if the checker is killed."""
    control(libc, SET_NO_NEW_PRIVILEGES, 1)
    control(libc, SET_DEATH_SIGNAL, signal.SIGKILL)


def restrict(libc: Any) -> None:
    from ctypes import addressof, create_string_buffer

    machine = MACHINES.get(os.uname().machine)
    if machine and sys.maxsize > 2**32:
        rules = filter_for(*machine)
        code = create_string_buffer(b"".join(rules))
        program = create_string_buffer(struct.pack("HP", len(rules), addressof(code)))
        control(libc, SET_SECCOMP, FILTER_MODE, addressof(program))
