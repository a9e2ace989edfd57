#include "platform/memory.h"

#include <stdbool.h>
#include <string.h>
#include <windows.h>

extern IMAGE_DOS_HEADER __ImageBase;

void *cb_memory_reserve(size_t size)
{
    return VirtualAlloc(NULL, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void cb_memory_discard(void *start, size_t size)
{
    memset(start, 0, size);
}

void cb_memory_free(void *start, size_t size)
{
    (void)size;
    if (start)
        VirtualFree(start, 0, MEM_RELEASE);
}

/* The game and the runtime are one program, so every address is in this one. */
static void visit_sections(bool are_writable, cb_memory_visitor visit)
{
    const char *base = (const char *)&__ImageBase;
    const IMAGE_NT_HEADERS *headers = (const void *)(base + __ImageBase.e_lfanew);
    const IMAGE_SECTION_HEADER *section = IMAGE_FIRST_SECTION(headers);
    for (int i = 0; i < headers->FileHeader.NumberOfSections; i++, section++) {
        const char *start = base + section->VirtualAddress;
        const DWORD traits = section->Characteristics;
        if (are_writable
                ? traits & IMAGE_SCN_MEM_WRITE
                : strncmp((const char *)section->Name, ".rdata", sizeof section->Name) == 0)
            visit(start, start + section->Misc.VirtualSize);
    }
}

void cb_memory_visit_statics(const void *address, cb_memory_visitor visit)
{
    (void)address;
    visit_sections(true, visit);
}

void cb_memory_visit_constants(const void *address, cb_memory_visitor visit)
{
    (void)address;
    visit_sections(false, visit);
}
