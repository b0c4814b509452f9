plugins {
    application
    id("dev.gatun") version "0.1.0-SNAPSHOT"
}

tasks.compileJava { options.release = 17 }

application {
    mainClass = "org.example.Main"
    applicationDefaultJvmArgs = listOf("--enable-native-access=ALL-UNNAMED")
}
