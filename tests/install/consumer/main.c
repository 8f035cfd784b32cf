#include <snisnet/snisnet.h>
#include <stdio.h>

int main(void)
{
    return puts(snisnet_version()) < 0;
}
