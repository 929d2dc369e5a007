"""Pages and the API. Both carriers, the server and the browser's worker, hand each request to `dispatch`."""
