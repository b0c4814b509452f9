module app {
    requires org.example.tolls;
}
