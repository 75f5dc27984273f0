package io.github.propwise.internal.baseline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.propwise.Fixture;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BaselineFileTest {
    @TempDir
    Path directory;

    @Test
    void formatOneIsReadAndWrittenBackByteForByte() throws Exception {
        Baseline baseline = read(sample());
        Path copy = directory.resolve("new/baseline.json");

        BaselineFile.write(baseline, copy);

        assertThat(baseline.untested()).contains("com.acme.Größe#parse(java.lang.String)");
        assertThat(Files.readString(copy)).isEqualTo(sample());
        assertThat(copy.getParent().toFile().list()).containsExactly("baseline.json");
    }

    @Test
    void aByteOrderMarkAndWindowsLineEndsChangeNothing() throws Exception {
        assertThat(read("\uFEFF" + sample().replace("\n", "\r\n\r\n"))).isEqualTo(read(sample()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "formatVersion": 1,  | "formatVersion": 2, "new": 1,  | 2  | newer than PropWise
            "formatVersion": 1,  | ''                             | 1  | no formatVersion
            '  "pure": ['        | =======                        | 11 | merge conflict
            "pure"               | "puer"                         | 11 | unknown field 'puer'
            "pure"               | "untested"                     | 11 | Duplicate field
            Größe#parse          | Größe.parse                    | 9  | expected a method id
            "4"                  | "4",                           | 6  | not valid JSON
            """)
    void aDamagedFileIsRefusedWithItsLine(String part, String damage, int line, String cause) {
        assertThatThrownBy(() -> read(sample().replace(part, damage)))
                .isInstanceOfSatisfying(
                        BaselineFile.Unusable.class, e -> assertThat(e.line()).isEqualTo(line))
                .hasMessageContaining(cause);
    }

    @Test
    void anEmptyOrUnreadableFileIsNoEmptyBaseline() {
        assertThatThrownBy(() -> read("")).hasMessageContaining("expected an object");
        assertThatThrownBy(() -> BaselineFile.read(directory)).hasMessageContaining("cannot be read");
    }

    private Baseline read(String text) throws BaselineFile.Unusable {
        return BaselineFile.read(Fixture.write(directory.resolve("baseline.json"), text))
                .orElseThrow();
    }

    private static String sample() throws IOException {
        try (InputStream in = BaselineFileTest.class.getResourceAsStream("format-1.json")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
