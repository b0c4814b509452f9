/** Has nothing. Its POM brings JavaCPP's native libraries. */
module dev.gatun.runtime.platform {}
