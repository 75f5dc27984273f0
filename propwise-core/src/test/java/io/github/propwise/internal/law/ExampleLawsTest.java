package io.github.propwise.internal.law;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.propwise.Fixture;
import io.github.propwise.internal.example.Examples;
import io.github.propwise.internal.pattern.InversePairs;
import io.github.propwise.internal.program.Program;
import io.github.propwise.model.Evidence;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExampleLawsTest {
    private static final String CODE = """
            package p;
            public class Codes {
                public static String encode(long x) { return Long.toString(x, 36); }
                public static long decode(String s) { return Long.parseLong(s, 36); }
                public static String hide(int x) { return Integer.toString(x, 7); }
                public static int reveal(String s) { return Integer.parseInt(s, 7); }
                public static int reveal(char c) { return c - '0'; }
                public static String tidy(String s) { return s.isEmpty() ? s : "-" + s.substring(1); }
                public static int mirror(int x) { return 10 - x; }
                public static int blend(int a, int b) { return a + b + 1; }
                public static int slow(int a) { return a + a; }
                public static int fast(int a) { return a << 1; }
                public static String cut(String s, int n) { return s.substring(n); }
                public static long stamp(long x) { return x + System.nanoTime(); }
            }
            """;

    @TempDir
    Path directory;

    private List<Law> fromExamples(String assertions) {
        Fixture fixture = Fixture.of(directory, CODE).withTests("""
                package p;
                import static org.junit.jupiter.api.Assertions.*;
                import static p.Codes.*;
                class CodesTest { void test() {
                %s
                } }
                """.formatted(assertions));
        Program program = fixture.program();
        return new Laws(program, fixture.purities(), InversePairs.find(program), Examples.read(program))
                .of(fixture.type("p.Codes")).stream()
                .filter(law -> law.evidence() == Evidence.EXAMPLE)
                .toList();
    }

    @Test
    void aGuessedLawThatATestAssertsGetsTheTestAsItsEvidence() {
        assertThat(fromExamples("long x = 5; String text = Codes.encode(x);\nassertEquals(x, Codes.decode(text));"))
                .extracting(Law::name, Law::reason)
                .containsExactly(tuple("decodeUndoesEncode", "the test at src/test/java/p/CodesTest.java:6 asserts it on constants"));
    }

    @Test
    void aLawThatOnlyATestShowsIsInferredOnceAndGeneralised() {
        List<Law> laws = fromExamples("""
                assertEquals(12, reveal(hide(12)));
                assertEquals(reveal(hide(13)), 13);
                assertEquals(tidy("ab"), tidy(tidy("ab")));
                assertEquals(3, mirror(mirror(3)));
                assertEquals(blend(1, 2), blend(2, 1));
                assertEquals(blend(blend(1, 2), 3), blend(1, blend(2, 3)));
                assertEquals(slow(4), fast(4));
                """);
        assertThat(laws).extracting(Law::kind, Law::statement, law -> law.check().get().inputs().size())
                .containsExactlyInAnyOrder(
                        tuple("round-trip", "reveal(hide(x)) == x", 1),
                        tuple("idempotence", "tidy(tidy(x)) == tidy(x)", 1),
                        tuple("involution", "mirror(mirror(x)) == x", 1),
                        tuple("commutativity", "blend(y, x) == blend(x, y)", 2),
                        tuple("associativity", "blend(blend(x, y), z) == blend(x, blend(y, z))", 3),
                        tuple("equivalence", "fast(x) == slow(x)", 1));
    }

    @Test
    void coincidencesAndImpureCallsGiveNoLaw() {
        assertThat(fromExamples("""
                assertEquals("", tidy(tidy("")));
                assertEquals("-b", cut(tidy("-b"), 0));
                assertEquals(5, reveal(hide(6)));
                assertEquals(slow(0), mirror(0));
                assertEquals(7L, stamp(stamp(7L)));
                """)).isEmpty();
    }
}
