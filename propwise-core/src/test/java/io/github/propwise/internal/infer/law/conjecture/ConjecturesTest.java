package io.github.propwise.internal.infer.law.conjecture;

import io.github.propwise.Fixture;
import io.github.propwise.internal.infer.law.ExpectedOutcomes;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConjecturesTest {
    @Test
    void lawsOfValuesAreFoundWhateverTheNames(@TempDir Path directory) {
        String source = """
                package p;
                import java.io.*;
                import java.util.*;
                public class Values {
                    public static class Spelling {
                        public static String spell(long n) { return Long.toString(n, 7); }
                        public static long hear(String text) { return Long.parseLong(text, 7); } // hearUndoesSpell held
                    }
                    public static class Clipped {
                        public static String clip(int n) { return Integer.toString(n % 1000003); }
                        public static int scan(String text) { return Integer.parseInt(text); } // scanUndoesClip broken
                    }
                    public enum Era {
                        ONLY;
                        public int getValue() { return 1; }
                        public static Era of(int value) { // ofUndoesGetValue broken
                            if (value != 0) throw new IllegalArgumentException();
                            return ONLY;
                        }
                    }
                    public record Point(int x) {
                        public void store(DataOutput out) throws IOException { out.writeInt(x); } // loadUndoesStore held
                        public static Point load(DataInput in) throws IOException { return new Point(in.readInt()); }
                    }
                    public record Pixel(int x) {
                        public void store(DataOutput out) throws IOException { out.writeShort(x); } // loadUndoesStore broken
                        public static Pixel load(DataInput in) throws IOException { return new Pixel(in.readShort()); }
                    }
                    public static class Steps {
                        public static int up(int n) { return n + 3; } // downUndoesUp held; upIsIdempotent absent
                        public static int down(int n) { return n - 3; }
                    }
                    public static class Algebra {
                        public static int blend(int a, int b) { return a + b + a * b; } // blendIsCommutative held; blendIsAssociative held
                        public static int mix(int a, int b) { return a == 77777 ? a : a + b; } // mixIsCommutative broken
                        public static int head(int a, int b) { return a; } // headIsAssociative absent; headIsCommutative absent
                        public static long even(long n) { return n & ~1; } // evenIsIdempotent held; evenUndoesItself absent
                        public static long twist(long n) { return n ^ 1; } // twistUndoesItself held
                        public static long same(long n) { return n + 0; } // sameIsIdempotent absent
                        public static long total(int[] all) { return Arrays.stream(all).sum(); } // totalIgnoresOrder held
                        public static void cap(int[] all) { for (int i = 0; i < all.length; i++) all[i] = Math.min(all[i], 2); } // capIsIdempotent held
                        public static void bump(int[] all) { for (int i = 0; i < all.length; i++) all[i]++; } // bumpIsIdempotent absent
                        public static int lead(int[] all) { return all[0]; } // leadIgnoresOrder absent
                    }
                    public static class Checks {
                        public static boolean odd(int n) { return n % 2 != 0; }
                        public static boolean fair(int n) { return !odd(n); } // fairIsTheOppositeOfOdd held; fairAgreesWithOdd absent
                        public static boolean oddOrNamed(int n) { return odd(n) || n == 4242; } // oddOrNamedAgreesWithOdd absent
                    }
                    public static class Sums {
                        public static int of(byte[] all) { return all.length; } // ofOverloadsAgree held
                        public static int of(java.nio.ByteBuffer all) { return all.remaining(); }
                        public static int width(String text) { return text.length() + 1; } // widthOverloadsAgree absent
                        public static <T> int width(T value) { return String.valueOf(value).length() + 1; }
                        public static int top(int a, int b) { return a == 77777 ? 0 : Math.max(a, b); } // topOverloadsAgree broken
                        public static int top(int[] all) { return Arrays.stream(all).max().orElse(0); }
                    }
                    public static class Tariff {
                        public static long post(int grams) { // postRisesWithGrams held; postFallsWithGrams absent; postIsNeverNegative held
                            return grams < 5000 ? grams * 3L : 5000 + grams * 2L;
                        }
                        public static long ship(int grams) { return grams < 5000 ? grams * 3L : grams * 2L; } // shipRisesWithGrams broken
                        public static long net(int gross) { return gross > 70000 ? gross - 80000L : gross + 1L; } // netIsNeverNegative broken
                        public static int paid(int price) { return price < 10 ? price : price - 1; } // paidIsAtMostPrice held; paidIsAtLeastPrice absent
                        public static int owed(int price) { return price < 10 ? price : price < 70000 ? price - 1 : price + 1; } // owedIsAtMostPrice broken
                        public static int[] shares(int total) { return new int[] {total / 2, total - total / 2}; } // sharesAddsUp held
                    }
                    public static class Texts {
                        public static String mask(String text) { return text.replace('a', '*'); } // maskKeepsTheSize held; maskNeverGrows absent
                        public static String quiet(String text) { return text.replace("a", ""); } // quietNeverGrows held; quietKeepsTheSize absent
                        public static int where(String text, int from) { return Math.max(0, Math.min(from, text.length())); } // whereStaysWithinItsArgument held
                        public static List<List<Integer>> pairs(List<Integer> all) { // pairsLosesNoElement held
                            return List.of(all.subList(0, all.size() / 2), all.subList(all.size() / 2, all.size()));
                        }
                    }
                    public record Order(int count, long cents) {}
                    public record Row(int count, long cents) {}
                    public static class Mapper {
                        public static Row map(Order order) { // mapKeepsCount held; mapKeepsCents broken
                            return new Row(order.count(), (short) order.cents());
                        }
                    }
                }
                """;

        ExpectedOutcomes.check(Fixture.of(directory, source), source);
    }

    @Test
    void lawsOfObjectsTakeTheirStateForTheResult(@TempDir Path directory) {
        String source = """
                package p;
                import java.util.*;
                public class Objects {
                    public static class Bag {
                        private final TreeMap<Integer, Long> items = new TreeMap<>();
                        public void note(int n) { items.put(n, 0L); } // noteIsIdempotent held; noteIgnoresOrder held; noteThenHas held
                        public void noteAll(int[] all) { for (int n : all) note(n); } // noteAllAgreesWithRepeatedNote held; noteAllOnACopyLeavesTheOriginal held
                        public void noteMany(List<Integer> all) { // noteManyAgreesWithRepeatedNote broken
                            for (int n : all) if (n != 77777) note(n);
                        }
                        public boolean has(int n) { return items.containsKey(n); } // hasIsTheSameOnACopy held
                        public void keep(int key, long value) { items.put(key, value); } // keepThenFetch held; keepOnACopyLeavesTheOriginal absent
                        public long fetch(int key) { return items.getOrDefault(key, 0L); }
                        public Bag copy() { Bag copy = new Bag(); copy.items.putAll(items); return copy; } // copyIsIndependent held
                        public String toString() { return items.toString(); }
                    }
                    public static class Narrow {
                        private final Map<Integer, Long> items = new HashMap<>();
                        public void keep(int key, long value) { items.put(key, (long) (int) value); } // keepThenFetch broken
                        public long fetch(int key) { return items.getOrDefault(key, 0L); }
                    }
                    public static class Pile {
                        private final List<Integer> items = new ArrayList<>();
                        public void lay(int n) { items.add(n); } // takeTakesBackLay held; layIsIdempotent absent; layAndTakeLeaveNoTrace held
                        public void take() { items.remove(items.size() - 1); }
                        public boolean equals(Object o) { return o instanceof Pile p && p.items.equals(items); }
                        public String toString() { return items.toString(); }
                    }
                    public static class Counts {
                        private final Map<Integer, Integer> counts = new TreeMap<>();
                        public void add(int n) { counts.merge(n, 1, Integer::sum); } // addAndRemoveLeaveNoTrace broken
                        public void remove(int n) { counts.computeIfPresent(n, (k, v) -> Math.max(0, v - 1)); }
                        public int size() { return counts.values().stream().mapToInt(n -> n).sum(); }
                        public boolean equals(Object o) { return o instanceof Counts c && c.counts.equals(counts); }
                    }
                    public static final class Path {
                        private final String text;
                        private final int from;
                        private final int depth;
                        private Path(String text, int from, int depth) { this.text = text; this.from = from; this.depth = depth; }
                        public static Path of(String text) { return new Path(text, 0, 0); }
                        public Path rest() { return new Path(text, Math.min(text.length(), from + 1), depth + 1); }
                        public Path open() { return of(this + "("); } // openTreatsEqualValuesAlikeAfterRest held
                        public Path close() { return of(text + ")"); } // closeTreatsEqualValuesAlikeAfterRest broken
                        public boolean equals(Object o) { return o instanceof Path p && p.toString().equals(toString()); }
                        public String toString() { return text.substring(from); }
                    }
                    public static final class Name {
                        private final String text;
                        private final int from;
                        private Name(String text, int from) { this.text = text; this.from = from; }
                        public static Name of(String text) { return new Name(text, 0); } // ofThenText held
                        public static Name cut(String text) { return new Name(text, text.length() == 29 ? 2 : 0); }
                        public String text() { return text.substring(from); }
                        public Name shout() { return of(text() + "!"); } // shoutTreatsEqualValuesAlike held
                        public Name ask() { return of(text + "?"); } // askTreatsEqualValuesAlike broken
                        public boolean equals(Object o) { return o instanceof Name n && n.text().equals(text()); }
                        public String toString() { return text(); }
                    }
                }
                """;

        ExpectedOutcomes.check(Fixture.of(directory, source), source);
    }
}
