// Gatun comes from `mvn install`, and all else from Maven Central.
pluginManagement {
    repositories {
        mavenLocal { content { includeGroupAndSubgroups("dev.gatun") } }
        mavenCentral()
    }
}

dependencyResolutionManagement {
    repositories {
        mavenLocal { content { includeGroupAndSubgroups("dev.gatun") } }
        mavenCentral()
    }
}

rootProject.name = "greeter"
