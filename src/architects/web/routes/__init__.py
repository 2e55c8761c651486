"""One module an area. The app includes the `router` of every module here. Internal."""
