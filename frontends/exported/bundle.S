/* Puts the file `bundle`, of the folder in which this is assembled, among the constants. */
#ifdef _WIN32
    .section .rdata, "dr"
#else
    .section .note.GNU-stack, "", %progbits
    .section .rodata
    .hidden cb_bundle_start, cb_bundle_end
#endif
    .globl cb_bundle_start, cb_bundle_end
    .balign 8
cb_bundle_start:
    .incbin "bundle"
cb_bundle_end:
