package dev.borough.bench;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RowTest {
    static List<Row> rows() {
        return Row.ALL;
    }

    @ParameterizedTest
    @MethodSource("rows")
    void everySideGivesTheSameResult(Row row) {
        assertThatCode(() -> row.requireAgreement(row.rivals().equals(List.of(Side.ARTEMIS)) ? 30_000 : 3000))
                .doesNotThrowAnyException();
    }
}
