package io.github.propwise.corpus;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs in a JVM of its own. Calls the listed methods, and no others, twice on equal inputs. */
public final class CallTwice {
    static final String IMPURE = "NOT PURE ";

    private static final int INPUTS = 12;
    private static final int SECONDS_PER_METHOD = 1;

    private final Map<Class<?>, List<Executable>> makers = new HashMap<>();

    private CallTwice() {}

    public static void main(String[] arguments) throws Exception {
        CallTwice check = new CallTwice();
        Map<String, Executable> methods = find(new TreeSet<>(Files.readAllLines(Path.of(arguments[0]))));
        methods.values().forEach(check::addMaker);
        ExecutorService threads = Executors.newCachedThreadPool();
        int called = 0;
        for (Map.Entry<String, Executable> method : methods.entrySet()) {
            try {
                called += threads.submit(() -> check.run(method.getKey(), method.getValue()))
                                .get(SECONDS_PER_METHOD, TimeUnit.SECONDS)
                        ? 1
                        : 0;
            } catch (TimeoutException | ExecutionException e) {
                System.out.println("gave up on " + method.getKey() + ": " + e);
            }
        }
        System.out.println("called " + called + " methods of " + methods.size());
        Runtime.getRuntime().halt(0);
    }

    private static Map<String, Executable> find(Set<String> ids) throws ClassNotFoundException {
        Map<String, Executable> found = new TreeMap<>();
        for (String owner : ids.stream()
                .map(id -> id.substring(0, id.indexOf('#')))
                .distinct()
                .toList()) {
            Class<?> type = Class.forName(owner, false, CallTwice.class.getClassLoader());
            for (Executable member : Stream.<Executable>concat(
                            Stream.of(type.getDeclaredConstructors()), Stream.of(type.getDeclaredMethods()))
                    .toList()) {
                String id = Stream.of(member.getParameterTypes())
                        .map(Class::getTypeName)
                        .collect(Collectors.joining(
                                ",",
                                owner + "#" + (member instanceof Method ? member.getName() : "<init>") + "(",
                                ")"));
                if (ids.contains(id) && !member.isSynthetic() && member.trySetAccessible()) {
                    found.put(id, member);
                }
            }
        }
        return found;
    }

    /** Only constructors, so that a receiver's class is the one whose method was judged. */
    private void addMaker(Executable member) {
        if (member instanceof Constructor<?>
                && !Modifier.isAbstract(member.getDeclaringClass().getModifiers())
                && Samples.of(member, 0) != null) {
            makers.computeIfAbsent(member.getDeclaringClass(), unused -> new ArrayList<>())
                    .add(member);
        }
    }

    /** Whether some call returned. */
    private boolean run(String id, Executable member) throws ReflectiveOperationException {
        boolean needsReceiver = member instanceof Method && !Modifier.isStatic(member.getModifiers());
        List<Executable> constructors = makers.getOrDefault(member.getDeclaringClass(), List.of());
        if (Samples.of(member, 0) == null || (needsReceiver && constructors.isEmpty())) {
            return false;
        }
        boolean returned = false;
        for (int seed = 0; seed < INPUTS; seed++) {
            Executable maker = needsReceiver ? constructors.get(seed % constructors.size()) : null;
            Object receiver = maker == null ? null : call(maker, null, Samples.of(maker, ~seed));
            if (receiver instanceof InvocationTargetException) {
                continue;
            }
            Object[] arguments = Samples.of(member, seed);
            String before = Samples.describe(arguments);
            Object result = call(member, receiver, arguments);
            String first = Samples.describe(result);
            String after = Samples.describe(arguments);
            String second = Samples.describe(call(member, receiver, Samples.of(member, seed)));
            if (!before.equals(after) || !first.equals(second)) {
                System.out.println(IMPURE + id + " on " + before + " leaves " + after + " and gives " + first
                        + ", then " + second);
                return true;
            }
            returned |= !(result instanceof InvocationTargetException);
        }
        return returned;
    }

    private static Object call(Executable member, Object receiver, Object[] arguments)
            throws ReflectiveOperationException {
        try {
            return member instanceof Method method
                    ? method.invoke(receiver, arguments)
                    : ((Constructor<?>) member).newInstance(arguments);
        } catch (InvocationTargetException e) {
            return e;
        }
    }
}
