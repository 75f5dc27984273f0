package io.github.propwise.internal.input.value;

import com.palantir.javapoet.CodeBlock;
import io.github.propwise.internal.input.Gen;
import io.github.propwise.internal.input.constraint.ConstraintReader;
import io.github.propwise.internal.input.constraint.Domain;
import io.github.propwise.internal.input.constraint.InputConstraints;
import io.github.propwise.internal.law.Expr;
import io.github.propwise.internal.law.Grounding;
import io.github.propwise.internal.law.Input;
import io.github.propwise.internal.law.Types;
import io.github.propwise.internal.program.JavaType;
import io.github.propwise.internal.program.MethodInfo;
import io.github.propwise.internal.program.Program;
import io.github.propwise.internal.program.TypeInfo;
import io.github.propwise.internal.program.Words;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Finds a generator for a type, as code in one package can write it. */
public final class Generators {
    private static final int MAX_DEPTH = 3;
    private static final int MAX_CONSTANTS = 24;

    /** A generator, and a method of each class that it uses. */
    public record Made(Gen gen, Set<MethodInfo> builders) {}

    private final Program program;
    private final String home;
    private final UserValues userValues;
    private final Map<List<Object>, Optional<Made>> known = new HashMap<>();
    private Set<MethodInfo> builders = new LinkedHashSet<>();

    /** {@code fresh} leaves out shared constants, for laws that change their inputs. */
    public Generators(Program program, Factories factories, ConstraintReader reader, String home, boolean fresh) {
        this.program = program;
        this.home = home;
        this.userValues = new UserValues(program, factories, reader, this, home, fresh);
    }

    public @Nullable Made of(JavaType type, InputConstraints constraints) {
        builders = new LinkedHashSet<>();
        Gen gen = of(type, constraints, 0);
        return gen == null ? null : new Made(gen, builders);
    }

    void uses(MethodInfo method) {
        builders.add(method);
    }

    @Nullable
    Gen of(JavaType type, InputConstraints constraints, int depth) {
        if (!isWritable(type)) {
            return null;
        }
        Gen supplied = userValues.supplied(type, constraints.range(), depth);
        Gen named = supplied != null ? supplied : JdkValues.named(type, constraints);
        if (named != null) {
            return named;
        }
        if (type.unboxed() instanceof JavaType.Primitive primitive) {
            Gen number = Numbers.of(primitive, constraints);
            return primitive == JavaType.Primitive.VOID
                    ? null
                    : type == primitive ? number : new Gen.OneOf(type, List.of(new Gen.Choice(1, number)));
        }
        if (type.is("java.lang.String")) {
            return Texts.of(constraints);
        }
        JavaType element =
                type.is("java.util.List") && Types.element(type) == null ? Grounding.INTEGER : Types.element(type);
        if (element != null) {
            return sequence(type, element, constraints, depth);
        }
        TypeInfo info = program.type(type.erasure());
        if (info == null || !(type instanceof JavaType.Declared declared)) {
            return null;
        }
        if (info.kind() == TypeInfo.Kind.ENUM) {
            return constants(declared, info);
        }
        if (type.is("java.util.Collection") && constraints.hint().matches(".* set\\d?")) {
            Gen sets = of(new JavaType.Declared("java.util.Set", declared.arguments()), constraints, depth);
            return sets == null ? null : new Gen.OneOf(type, List.of(new Gen.Choice(1, sets)));
        }
        if (info.name().startsWith("java.")) {
            Gen gen = type.is("java.lang.Class")
                    ? classes(declared, depth)
                    : JdkValues.of(declared, constraints, (part, its) -> of(part, its, depth));
            return gen == null || gen instanceof Gen.Named
                    ? gen
                    : new Gen.Named(
                            constraints.isPlain() || gen instanceof Gen.Constants ? plural(type) : constraints.name(),
                            gen);
        }
        return depth >= MAX_DEPTH ? null : user(declared, info, constraints.range(), depth);
    }

    private @Nullable Gen user(JavaType.Declared type, TypeInfo info, Input.Range range, int depth) {
        List<Object> key = List.of(type, range, depth);
        Optional<Made> made = known.get(key);
        if (made == null) {
            Set<MethodInfo> around = builders;
            builders = new LinkedHashSet<>();
            Set<MethodInfo> used = builders;
            String name = range == Input.Range.SMALL ? "small" + Types.capitalized(plural(type)) : plural(type);
            made = Optional.ofNullable(userValues.of(type, info, range, depth))
                    .map(gen -> new Made(new Gen.Named(name, gen), used));
            builders = around;
            known.put(key, made);
        }
        made.ifPresent(it -> builders.addAll(it.builders()));
        return made.map(Made::gen).orElse(null);
    }

    private @Nullable Gen sequence(JavaType type, JavaType element, InputConstraints constraints, int depth) {
        Gen items = of(element, constraints.inside(), depth);
        Domain size = constraints.domain().atLeast(0);
        if (items == null
                || (type instanceof JavaType.Array
                        && element instanceof JavaType.Declared generic
                        && !generic.arguments().isEmpty())) {
            // At the depth limit a recursive type still has its empty list.
            boolean ends = depth > 0 && size.min() == 0 && !(type instanceof JavaType.Array);
            return ends
                    ? new Gen.Constants(type, List.of(Expr.fill("java.util.Collections.emptyList()", List.of())))
                    : null;
        }
        boolean bytes = element == JavaType.Primitive.BYTE || element == JavaType.Primitive.CHAR;
        int min = (int) Math.min(size.min(), 1_000);
        int max = (int) Math.min(size.max(), min + (constraints.range() == Input.Range.FEW || depth > 0 ? 3L : 6L));
        Gen gen = new Gen.Sequence(type, items, min, max);
        if (bytes && size.max() > 100) {
            gen = new Gen.OneOf(
                    type,
                    List.of(new Gen.Choice(2, gen), new Gen.Choice(1, new Gen.Sequence(type, items, min, min + 100))));
        }
        return new Gen.Named(
                constraints.isPlain() ? plural(type) : constraints.name(),
                constraints.range() == Input.Range.FEW ? gen : new Gen.Open(gen, min, size.max()));
    }

    private @Nullable Gen constants(JavaType.Declared type, TypeInfo info) {
        info.methods().stream()
                .filter(it -> !info.name().startsWith("java."))
                .findFirst()
                .ifPresent(this::uses);
        List<CodeBlock> values = info.fields().stream()
                .filter(field -> (field.access() & Opcodes.ACC_ENUM) != 0)
                .limit(MAX_CONSTANTS)
                .map(field -> CodeBlock.of("$T.$L", type.className(), field.name()))
                .toList();
        return values.isEmpty() ? null : new Gen.Named(plural(type), new Gen.Constants(type, values));
    }

    /** What is made from a class, unless it is an enum's, mostly looks into it by reflection and refuses ours. */
    private @Nullable Gen classes(JavaType.Declared type, int depth) {
        return type.arguments().size() == 1
                        && type.arguments().get(0) instanceof JavaType.Declared of
                        && of.arguments().isEmpty()
                        && (depth == 0 || program.isSubtype(of.name(), "java.lang.Enum"))
                ? new Gen.Constants(type, List.of(CodeBlock.of("$T.class", of.className())))
                : null;
    }

    /** Whether source in the package can name the type, and it is free of wildcards. */
    public boolean isWritable(JavaType type) {
        if (type instanceof JavaType.Declared declared) {
            TypeInfo info = program.type(declared.name());
            return info != null
                    && program.isAccessible(info, home)
                    && declared.arguments().stream().allMatch(this::isWritable);
        }
        return type instanceof JavaType.Array array
                ? isWritable(array.component())
                : type instanceof JavaType.Primitive;
    }

    static String plural(JavaType type) {
        String word = Types.word(type);
        if (type instanceof JavaType.Declared declared
                && declared.name().startsWith("java.")
                && declared.arguments().size() == 1) {
            word = Types.word(declared.arguments().get(0)) + word;
        }
        List<String> words = Words.of(word);
        String name = words.isEmpty()
                ? "value"
                : words.get(0) + words.stream().skip(1).map(Types::capitalized).collect(Collectors.joining());
        return name.matches(".*(?:s|x|sh|ch|\\d)")
                ? name + "Values"
                : name.matches(".*[^aeou]y") ? name.substring(0, name.length() - 1) + "ies" : name + "s";
    }
}
