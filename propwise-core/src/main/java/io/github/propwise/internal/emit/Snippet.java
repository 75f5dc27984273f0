package io.github.propwise.internal.emit;

import java.util.ArrayList;
import io.github.propwise.internal.mutation.LeanGenerators;
import java.util.List;
import java.util.Map;
import com.palantir.javapoet.MethodSpec;
import io.github.propwise.internal.input.Plan;
import io.github.propwise.internal.program.Program;
import java.util.Set;
import com.palantir.javapoet.TypeSpec;

/** A law's test as a report shows it. */
public final class Snippet {
    private static final String START = "class Snippet {\n";

    private Snippet() {}

    /** The property as it stands when no input is refused, and then, each after a blank line, the methods that it uses. */
    public static String of(Program program, TestSettings settings, Plan.Ready plan) {
        Backend backend = settings.backend();
        Providers providers = new Providers(backend, Map.of(), Providers.Reuse.EQUAL, Backend.HELPERS);
        Set<String> needed = providers.begin("");
        List<MethodSpec> methods = new ArrayList<>(new PropertyWriter(program, backend, providers)
                .write(Property.of(new LeanGenerators().of(plan), List.of())));
        methods.addAll(providers.methods(needed));
        TypeSpec.Builder type = TypeSpec.classBuilder("Snippet").addMethods(methods);
        backend.helpers(type, methods.toString());
        String file = JavaSource.of(plan.law().subject().packageName(), type.build());
        return file.substring(file.indexOf(START) + START.length(), file.lastIndexOf("\n}"))
                .stripIndent();
    }
}
