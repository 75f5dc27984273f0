package io.github.propwise.corpus;

import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Small arguments of the JDK's types, and a text for any value's state that calls none of a library's code. */
final class Samples {
    private static final List<String> TEXTS =
            List.of("", "a", "ab c", "12", "-3.5", " Ab,c ", "1/2", "caf\u00e9", "UTF-8");
    private static final int DEPTH = 4;

    private Samples() {}

    /** Equal for equal seeds; null when some parameter has no samples. */
    static Object[] of(Executable member, long seed) {
        Random random = new Random(seed);
        Object[] arguments = Stream.of(member.getParameterTypes())
                .map(type -> of(type, random))
                .toArray();
        return Arrays.asList(arguments).contains(null) ? null : arguments;
    }

    @SuppressWarnings({"JdkObsolete", "UnnecessaryStringBuilder"}) // The parameter's type asks for them.
    private static Object of(Class<?> type, Random random) {
        if (type.isArray()) {
            if (of(type.getComponentType(), random) == null) {
                return null;
            }
            Object array = Array.newInstance(type.getComponentType(), random.nextInt(5));
            for (int i = 0; i < Array.getLength(array); i++) {
                Array.set(array, i, of(type.getComponentType(), random));
            }
            return array;
        }
        int number = random.nextInt(8) - 1;
        String text = TEXTS.get(random.nextInt(TEXTS.size()));
        List<String> texts = List.of(text, TEXTS.get(random.nextInt(TEXTS.size())), "m");
        return switch (type.getName().replaceFirst("^java\\.\\w+\\.", "")) {
            case "int", "Integer", "Number" -> number;
            case "long", "Long" -> (long) number;
            case "short", "Short" -> (short) number;
            case "byte", "Byte" -> (byte) number;
            case "char", "Character" -> (char) ('b' + number);
            case "double", "Double" -> number / 2.0;
            case "float", "Float" -> number / 2f;
            case "boolean", "Boolean" -> number % 2 == 0;
            case "String", "Object", "Comparable" -> text;
            case "CharSequence", "StringBuilder", "Appendable" -> new StringBuilder(text);
            case "StringBuffer" -> new StringBuffer(text);
            case "BigInteger" -> BigInteger.valueOf(number);
            case "BigDecimal" -> BigDecimal.valueOf(number, 1);
            case "List", "Collection", "Iterable" -> new ArrayList<>(texts);
            case "Set", "SortedSet" -> new TreeSet<>(texts);
            case "Map", "SortedMap" -> new TreeMap<>(Map.of(text, "v"));
            case "BitSet" -> BitSet.valueOf(new long[] {number});
            case "ByteBuffer" -> ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8));
            case "Comparator" -> Comparator.naturalOrder();
            case "Locale" -> Locale.FRANCE;
            case "charset.Charset" -> StandardCharsets.UTF_8;
            default -> null;
        };
    }

    static String describe(Object value) {
        return describe(value, DEPTH);
    }

    private static String describe(Object value, int depth) {
        if (value == null || depth == 0) {
            return "-";
        }
        Class<?> type = value.getClass();
        if (value instanceof InvocationTargetException thrown) {
            return thrown.getCause().getClass().getName();
        }
        if (type.isArray()) {
            return IntStream.range(0, Math.min(Array.getLength(value), 50))
                    .mapToObj(i -> describe(Array.get(value, i), depth - 1))
                    .toList()
                    .toString();
        }
        if (type.getClassLoader() != null) {
            return fields(value, depth);
        }
        // Only the JDK's own containers: its views and wrappers would call into the library.
        if (type.getEnclosingClass() == null && (value instanceof Collection<?> || value instanceof Map<?, ?>)) {
            Stream<String> items = value instanceof Map<?, ?> map
                    ? map.entrySet().stream()
                            .map(entry ->
                                    describe(entry.getKey(), depth - 1) + "=" + describe(entry.getValue(), depth - 1))
                    : ((Collection<?>) value).stream().map(item -> describe(item, depth - 1));
            return (value instanceof List<?> ? items : items.sorted()).toList().toString();
        }
        boolean plain = value instanceof CharSequence || value instanceof Comparable<?> || value instanceof BitSet;
        return plain ? value.toString() : type.getName();
    }

    private static String fields(Object value, int depth) {
        StringJoiner state = new StringJoiner(",", value.getClass().getSimpleName() + "{", "}");
        for (Class<?> type = value.getClass(); type.getClassLoader() != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                    try {
                        state.add(describe(field.get(value), depth - 1));
                    } catch (IllegalAccessException e) {
                        throw new IllegalStateException(e);
                    }
                }
            }
        }
        return state.toString();
    }
}
