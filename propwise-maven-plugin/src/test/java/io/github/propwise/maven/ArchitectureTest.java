package io.github.propwise.maven;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.github.propwise.internal.impact.ChangedTests;
import io.github.propwise.internal.project.AtomicFile;
import io.github.propwise.internal.project.BuildTool;
import io.github.propwise.internal.project.Project;
import io.github.propwise.internal.settings.Goal;
import io.github.propwise.internal.settings.Parameter;
import io.github.propwise.internal.settings.ParameterValues;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String INTERNAL = "io.github.propwise.internal.";

    @Test
    void thePluginComesInThroughTheFacade() {
        noClasses()
                .should()
                .dependOnClassesThat(resideInAPackage(INTERNAL + ".")
                        .and(resideOutsideOfPackages(INTERNAL + "facade", INTERNAL + "terminal", INTERNAL + "setup"))
                        .and(not(belongToAnyOf(
                                AtomicFile.class,
                                ChangedTests.class,
                                Goal.class,
                                Parameter.class,
                                ParameterValues.class,
                                Project.class,
                                BuildTool.class))))
                .check(new ClassFileImporter().importPath("target/classes"));
    }
}
