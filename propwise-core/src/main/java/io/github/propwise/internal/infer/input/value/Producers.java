package io.github.propwise.internal.infer.input.value;

import io.github.propwise.internal.infer.input.code.Invocation;
import io.github.propwise.internal.infer.input.code.NonNull;
import io.github.propwise.internal.infer.law.Operation;
import io.github.propwise.internal.read.program.JavaType;
import io.github.propwise.internal.read.program.MethodInfo;
import io.github.propwise.internal.read.program.Program;
import io.github.propwise.internal.read.program.TypeInfo;
import io.github.propwise.internal.read.source.Body;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.TypeInsnNode;

/** Gets values from the methods of other classes: factories, parsers, test fixtures and, failing those, getters. */
record Producers(Generators generators, JavaType.Declared type, Request request) {
    private static final int MAX_TRIED = 10;
    /** As much as several subtypes together, since a tree that is built node by node is seldom one that a user has. */
    private static final int PARSER_WEIGHT = 8;

    /** A method, and the class that declares it. */
    record Producer(TypeInfo owner, MethodInfo method) {}

    /** The project's methods and constants by the class of their value. It is made when it is first asked. */
    static final class Index {
        private final Program program;
        private final TestFixtures fixtures;
        private final Map<String, List<Producer>> methods = new HashMap<>();
        private final Map<String, List<Constants.Constant>> constants = new HashMap<>();
        private boolean made;

        Index(Program program, TestFixtures fixtures) {
            this.program = program;
            this.fixtures = fixtures;
        }

        List<Producer> methods(String type) {
            make();
            return methods.getOrDefault(type, List.of());
        }

        List<Constants.Constant> constants(String type) {
            make();
            return constants.getOrDefault(type, List.of());
        }

        boolean isFixture(TypeInfo owner) {
            return fixtures.classes().contains(owner);
        }

        private void make() {
            if (made) {
                return;
            }
            made = true;
            for (TypeInfo owner : Stream.concat(fixtures.classes().stream(), program.types().stream())
                    .toList()) {
                for (MethodInfo method : owner.methods()) {
                    if (method.returnType() instanceof JavaType.Declared result
                            && !result.name().equals(owner.name())
                            && method.body() != Body.NONE
                            && !method.isDeprecated()) {
                        methods.computeIfAbsent(result.name(), name -> new ArrayList<>())
                                .add(new Producer(owner, method));
                    }
                }
                Constants.Constant.in(owner)
                        .forEach(it -> constants
                                .computeIfAbsent(it.field().type().erasure(), name -> new ArrayList<>())
                                .add(it));
            }
        }
    }

    /** Static methods: the test fixtures first, and then those with the fewest parameters, a text before others. */
    void addFactories(Alternatives ways) {
        Index index = generators.catalog.producers;
        boolean needed = ways.size() == 0;
        if (!needed && request.depth() >= Request.DEEP) {
            return;
        }
        add(
                usable().filter(it -> it.method().isStatic())
                        .filter(it -> needed || index.isFixture(it.owner()) || isParser(it.method()))
                        .sorted(Comparator.comparing((Producer it) -> !index.isFixture(it.owner()))
                                .thenComparing(it -> !isParser(it.method()))
                                .thenComparingInt(it -> it.method().parameters().size())),
                2,
                ways);
    }

    /** The methods of other objects that make a value from a text, such as {@code parser.parse(text)}. */
    void addParsers(Alternatives ways) {
        if (request.depth() < Request.DEEP - 1) {
            add(
                    usable().filter(it -> isOfObject(it)
                            && isParser(it.method())
                            && !generators.program.isSubtype(it.owner().name(), type.name())
                            && createsIndirectly(it.method())
                            && !loadsResource(it.owner())),
                    PARSER_WEIGHT,
                    ways);
        }
    }

    /** Such an object is built anew for each input, which takes far longer than the steps of a try show. */
    private boolean loadsResource(TypeInfo owner) {
        List<MethodInfo> constructors =
                owner.methods().stream().filter(MethodInfo::isConstructor).toList();
        return !generators
                .catalog
                .callGraph
                .from(constructors)
                .callsOf("getResourceAsStream")
                .isEmpty();
    }

    private boolean isOfObject(Producer producer) {
        return !producer.method().isStatic()
                && !generators.catalog.producers.isFixture(producer.owner())
                && !generators.catalog.components.isComponent(producer.owner());
    }

    /** A look-up by name creates nothing, and would give null for nearly every text. */
    private boolean createsIndirectly(MethodInfo method) {
        return generators.catalog.callGraph.from(List.of(method)).callsOf("<init>").stream()
                .anyMatch(it -> generators.program.isSubtype(it.member().className(), type.name()));
    }

    /** Static methods that give the ready-made value which an enum names. Like constants, they are never refused. */
    void addPresets(Alternatives ways) {
        add(
                usable().filter(it -> it.method().isStatic()
                        && it.method().parameters().size() == 1
                        && generators.program.isEnum(
                                it.method().parameterTypes().get(0))),
                request.byDepth(2, 4, 8),
                ways);
    }

    private static boolean isParser(MethodInfo method) {
        return !method.parameters().isEmpty()
                && method.parameterTypes().stream().allMatch(JavaType::isText);
    }

    /** What other objects give, those methods first that create it, since a getter may give null. */
    void addResults(Alternatives ways) {
        if (request.depth() <= Request.DEEP) {
            add(
                    usable().filter(this::isOfObject)
                            .sorted(Comparator.comparing((Producer it) -> !creates(it.method()))
                                    .thenComparingInt(
                                            it -> it.method().parameters().size())),
                    2,
                    ways);
        }
    }

    private boolean creates(MethodInfo method) {
        return generators
                .program
                .instructions(method)
                .anyMatch(it -> it.getOpcode() == Opcodes.NEW
                        && generators.program.isSubtype(((TypeInsnNode) it).desc.replace('/', '.'), type.name()));
    }

    private Stream<Producer> usable() {
        return generators.catalog.producers.methods(type.name()).stream()
                .filter(it -> generators.canUse(it.method())
                        && generators.program.isAccessible(it.owner(), generators.scope.viewpoint())
                        && it.method().parameterTypes().stream().noneMatch(type::equals));
    }

    private void add(Stream<Producer> producers, int weight, Alternatives ways) {
        Factories factories = generators.catalog.factories;
        int limit = ways.size() + request.byDepth(3, 2, 1);
        for (Producer producer : producers.limit(MAX_TRIED).toList()) {
            MethodInfo method = producer.method();
            boolean fixture = generators.catalog.producers.isFixture(producer.owner());
            Operation operation = Arguments.giving(generators.program, type, producer.owner(), method);
            if (ways.size() < limit && operation != null && (fixture || factories.isSafe(method))) {
                ways.addIfReal(
                        fixture ? 3 : weight,
                        new Arguments(generators, type, request)
                                .of(operation)
                                .build(type, new NonNull(new Invocation(operation)), factories.refusalOfAny(method)));
            }
        }
    }
}
