package dev.plyboard.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PageWordingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name one with --game, or add one with --plugin | choose its game, or ask the host for its plugin
            name one with --variant                        | choose its rules
            say which it is with --game                    | choose its game
            --game and --variant settle it                 | if that is wrong, open it again and choose its game and rules
            --game settles it                              | if that is wrong, open it again and choose its game
            --variant settles it                           | if that is wrong, open it again and choose its rules
            start it with --allow-host                     | start it with --allow-host
            """)
    void adviceNamesFieldsHoweverItIsWorded(String forATerminal, String forAPage) {
        assertThat(PageWording.of("it is unclear; " + forATerminal)).isEqualTo("it is unclear; " + forAPage);
    }
}
