package dev.borough.e2e;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LayersTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .importPaths(Project.files("target/classes", "host/bench").toList());

    /** Each may use only those before it. */
    private static final List<String> LAYERS = List.of(
            "problem",
            "json",
            "link",
            "ecs",
            "checker",
            "data",
            "mods",
            "scene",
            "placeholder",
            "ghost",
            "game",
            "conformance");

    private static String[] packages(List<String> layers) {
        return layers.stream().map(layer -> "dev.borough.host." + layer + "..").toArray(String[]::new);
    }

    @Test
    void eachLayerOfTheEngineUsesOnlyThoseBelowIt() {
        classes()
                .that()
                .resideInAPackage("dev.borough.host..")
                .should()
                .resideInAnyPackage(packages(LAYERS))
                .check(PRODUCT);
        for (int i = 1; i < LAYERS.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(LAYERS.subList(0, i)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(LAYERS.subList(i, i + 1)))
                    .check(PRODUCT);
        }
    }

    @Test
    void theCheckerKnowsNothingOfTheEcs() {
        noClasses()
                .that()
                .resideInAPackage("dev.borough.host.checker..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.borough.host.ecs..")
                .check(PRODUCT);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.borough.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void outsideTheEngineOnlyItsPublicApiIsUsed() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.borough.host..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(LAYERS.subList(1, LAYERS.indexOf("game"))))
                .check(PRODUCT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"dev.borough.api..", "dev.borough.base..", "dev.borough.examples.."})
    void theApiTheBaseGameAndTheExamplesNeedOnlyTheApi(String own) {
        classes()
                .that()
                .resideInAPackage(own)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(own, "dev.borough.api..", "java..", "org.jspecify..", "kotlin..", "org.jetbrains..")
                .check(PRODUCT);
    }
}
