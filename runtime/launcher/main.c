#include "program.h"

int main(int argc, char **argv)
{
    return midp_main(argc, argv);
}
