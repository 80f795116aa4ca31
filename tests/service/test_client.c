#include <arpa/inet.h>

#include "service/client.h"
#include "support/suite.h"

static uint64_t id_of(const char *peer, const char *header)
{
    struct sockaddr_in v4 = {.sin_family = AF_INET};
    struct sockaddr_in6 v6 = {.sin6_family = AF_INET6};
    if (inet_pton(AF_INET, peer, &v4.sin_addr) == 1)
        return client_id((struct sockaddr *)&v4, header, 7);
    ck_assert_int_eq(inet_pton(AF_INET6, peer, &v6.sin6_addr), 1);
    return client_id((struct sockaddr *)&v6, header, 7);
}

START_TEST(a_client_is_an_address_or_a_network)
{
    ck_assert(id_of("192.0.2.1", NULL) != id_of("192.0.2.2", NULL));
    ck_assert(id_of("192.0.2.1", NULL) == id_of("::ffff:192.0.2.1", NULL));
    ck_assert(id_of("::ffff:192.0.2.1", NULL) != id_of("::ffff:192.0.2.2", NULL));
    ck_assert(id_of("2001:db8::1", NULL) == id_of("2001:db8::ffff:0:0:2", NULL));
    ck_assert(id_of("2001:db8::1", NULL) != id_of("2001:db8:0:1::1", NULL));
}
END_TEST

START_TEST(a_header_names_the_client)
{
    const char *proxy = "10.0.0.1";
    const struct {
        const char *header;
        const char *peer;
    } same[] = {
        {"192.0.2.1", "192.0.2.1"},
        {"192.0.2.1:4711", "192.0.2.1"},
        {"made up, 198.51.100.7, 192.0.2.1 ", "192.0.2.1"},
        {"2001:DB8::5", "2001:db8::1"},
        {"[2001:db8::5]:4711", "2001:db8::1"},
        {"", proxy},
    };
    for (size_t i = 0; i < sizeof same / sizeof *same; i++)
        ck_assert_msg(id_of(proxy, same[i].header) == id_of(same[i].peer, NULL), "'%s'",
                      same[i].header);
    ck_assert(id_of(proxy, "team:1") != id_of(proxy, "team:2"));
    ck_assert(id_of(proxy, "team:1") == id_of("10.0.0.2", "team:1"));
}
END_TEST

TEST_SUITE(client)
{
    tcase_add_test(tests, a_client_is_an_address_or_a_network);
    tcase_add_test(tests, a_header_names_the_client);
}
