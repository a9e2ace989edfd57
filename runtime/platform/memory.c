#include "platform/memory.h"

#include <link.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

void *cb_memory_reserve(size_t size)
{
    void *start = mmap(NULL, size, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return start == MAP_FAILED ? NULL : start;
}

void cb_memory_discard(void *start, size_t size)
{
    const bool is_whole_pages = ((uintptr_t)start | size) % (size_t)sysconf(_SC_PAGESIZE) == 0;
    if (!is_whole_pages || madvise(start, size, MADV_DONTNEED) != 0)
        memset(start, 0, size);
}

void cb_memory_free(void *start, size_t size)
{
    if (start)
        munmap(start, size);
}

typedef struct {
    uintptr_t address;
    bool is_writable;
    cb_memory_visitor visit;
} search;

static int visit_if_found(struct dl_phdr_info *module, size_t size, void *context)
{
    (void)size;
    const search *wanted = context;
    bool is_found = false;
    const ElfW(Phdr) *sealed = NULL; /* what only the loader writes: tables of pointers */
    for (int i = 0; i < module->dlpi_phnum; i++) {
        const ElfW(Phdr) *part = &module->dlpi_phdr[i];
        is_found |= part->p_type == PT_LOAD &&
                    wanted->address - (module->dlpi_addr + part->p_vaddr) < part->p_memsz;
        if (part->p_type == PT_GNU_RELRO)
            sealed = part;
    }
    for (int i = 0; is_found && i < module->dlpi_phnum; i++) {
        const ElfW(Phdr) *part = &module->dlpi_phdr[i];
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers. */
        const char *start = (const char *)(module->dlpi_addr + part->p_vaddr);
        if (part->p_type != PT_LOAD || ((part->p_flags & PF_W) != 0) != wanted->is_writable)
            continue;
        const size_t skipped = sealed && sealed->p_vaddr == part->p_vaddr ? sealed->p_memsz : 0;
        if (skipped < part->p_memsz)
            wanted->visit(start + skipped, start + part->p_memsz);
    }
    return is_found;
}

void cb_memory_visit_statics(const void *address, cb_memory_visitor visit)
{
    dl_iterate_phdr(visit_if_found, &(search){(uintptr_t)address, true, visit});
}

void cb_memory_visit_constants(const void *address, cb_memory_visitor visit)
{
    dl_iterate_phdr(visit_if_found, &(search){(uintptr_t)address, false, visit});
}
